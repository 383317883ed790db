"""Every file in every place that opens one: the page says what it opened, or else what the file seems to be."""

import json
import re
from io import BytesIO
from zipfile import ZipFile

import pytest
import segno

import kingswidget as kw
from kingswidget.cli.command import NOTEBOOKS
from kingswidget.companion.pad import Pad
from kingswidget.companion.pad_files import pad_from_bytes, pad_to_bytes, pad_to_csv
from kingswidget.engine.game import record_of
from kingswidget.engine.players import Player
from kingswidget.engine.saves import to_bytes
from kingswidget.words import ENGLISH
from tests.app.client import Client, visit
from tests.files import SAMPLES

PLACES = {
    "game": "?game=kings#players",
    "pad": "?game=kings&mode=score",
    "rules": "?game=kings#house",
    "backup/open": "?game=kings#kept",
}
OURS = {
    "game": ((SAMPLES / "kings-format-1.json").read_bytes(), "It is a saved game."),
    "pad": ((SAMPLES / "score-pad-2.json").read_bytes(), "It is a score pad."),
    "rules": ((SAMPLES / "house-rules-1.toml").read_bytes(), "It holds house rules."),
    "backup/open": ((SAMPLES / "backup-1.json").read_bytes(), "It is a backup"),
}
CSV = pad_to_csv(pad_from_bytes(OURS["pad"][0], "pad"), ENGLISH)


def picture(kind):
    segno.make("cards").save(made := BytesIO(), kind=kind)
    return made.getvalue()


def zipped():
    with ZipFile(made := BytesIO(), "w") as archive:
        archive.writestr("rules.toml", '\ngame = "kings"')
    return made.getvalue()


OTHERS = {
    "CSV": (CSV, "It is a score pad's spreadsheet"),
    "CSV saved by Excel": (CSV.decode("utf-8-sig").replace('"', "").replace(",", ";").encode(), "spreadsheet"),
    "PDF": (picture("pdf"), "UTF-8"),
    "UTF-16": (OURS["game"][0].decode().encode("utf-16"), "UTF-8"),
    "PNG": (picture("png"), "It is a picture."),
    "large photograph": (b"\xff\xd8\xff\xe0".ljust(8_000_001, b"x"), "It is a picture."),
    "zip": (zipped(), "zipped folder"),
    "notebook": ((NOTEBOOKS / "page.ipynb").read_bytes(), "It is a notebook"),
    "progress": ((SAMPLES / "progress-1.json").read_bytes(), "lessons done"),
    "empty": (b"", "It is empty."),
}
FILES = OURS | OTHERS


def upload(place, data):
    ada = visit(PLACES[place])
    assert place in ada.keys
    ada.upload(place, data, "my file")
    return ada


@pytest.mark.parametrize(("place", "file"), [(place, file) for place in PLACES for file in FILES if file != place])
def test_a_file_of_another_kind_is_named_as_that(place, file):
    data, words = FILES[file]
    scene = upload(place, data).scene
    assert scene["problem"].startswith("Cannot open 'my file' as ")
    assert (words in scene["problem"], "damaged" in scene["problem"], scene["news"]) == (True, False, "")


def test_the_rule_card_is_named_as_that():
    ada = visit("?game=kings&mode=rules")
    ada.tap(next(key for key in ada.keys if key.startswith("print")))
    assert "such as a rule card" in upload("rules", ada.printed[0].encode()).scene["problem"]


@pytest.mark.parametrize(
    ("place", "kind"), [("game", "saved game"), ("pad", "score pad"), ("rules", "rules"), ("backup/open", "backup")]
)
def test_a_file_that_opens_is_announced_until_it_is_dismissed(place, kind):
    ada = upload(place, OURS[place][0])
    assert ("'my file'" in ada.scene["news"], kind in ada.scene["news"], ada.scene["problem"]) == (True, True, "")
    ada.send({"dismiss": True})
    assert not ada.scene["news"]


def test_the_news_outlasts_a_bots_step_but_not_a_tap():
    game = kw.Game(kw.KingsInTheCorner(), seed=7)
    ada = upload("game", to_bytes(record_of(game), [Player("", "easy"), Player("Ada")]))
    ada.tap("step")
    assert (len(ada.game.history), ada.scene["news"]) == (1, "Opened 'my file' as a saved game.")
    ada.tap("open/options")
    assert not ada.scene["news"]


@pytest.mark.parametrize("odd", ["9" * 4000, "9" * 5000, "[" * 600 + "]" * 600, "[" * 50_000], ids=len)
@pytest.mark.parametrize(
    ("place", "key"), [("game", "seed"), ("game", "target"), ("pad", "format"), ("pad", "players")]
)
def test_a_long_number_or_deep_nesting_gets_our_own_words(place, key, odd):
    text = re.sub(rf'"{key}": \d+', f'"{key}": {odd}', json.dumps(json.loads(OURS[place][0])), count=1)
    problem = upload(place, text.encode()).scene["problem"]
    assert re.fullmatch(r"Cannot open 'my file' as .{20,160}\. Try another copy of it\.", problem)
    assert not re.search("recursion|conversion|sys\\.", problem)


@pytest.mark.parametrize("load", [kw.load, kw.load_rules])
def test_python_is_told_the_same(load, tmp_path):
    (tmp_path / "pad.csv").write_bytes(CSV)
    for name, words in ("pad.csv", "score pad's spreadsheet"), ("none", "There is no such file or folder."):
        with pytest.raises(ValueError, match=f"Cannot open .*{name}.* as .*{words}"):
            load(tmp_path / name)


def test_a_backup_is_sent_to_a_button_that_is_in_sight():
    ada = upload("game", OURS["backup/open"][0])
    assert f'Choose "{visit().controls["file/open"]["label"]}" on the first page' in ada.scene["problem"]


def test_a_widget_refuses_another_games_file_and_stays_as_it_was():
    refusal = "That file is for Family Canasta, and only Kings in the Corner can be opened here."
    ada = Client(tutorial := kw.Tutorial(kw.KingsInTheCorner())).open()
    ada.session.nav.go("players")
    ada.send({})
    ada.upload("game", (SAMPLES / "canasta-format-2.json").read_bytes())
    assert (ada.scene["problem"], tutorial.results[0]["lesson"]) == (refusal, "quick-draw")
    bo = Client(pad := kw.ScorePad(kw.KingsInTheCorner())).open()
    bo.upload("pad", pad_to_bytes(Pad(kw.Canasta())))
    assert (bo.scene["problem"], pad.write_round(1, [{"left_kings": 1}, {}]).points) == (refusal, (10, 0))
