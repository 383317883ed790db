"""The saved-game file."""

import json
from contextlib import nullcontext
from dataclasses import fields
from io import BytesIO
from pathlib import Path

import pytest

import kingswidget as kw
from kingswidget.engine.game import record_of
from tests.files import SAMPLES
from tests.tables import AT_HOME, CLASSIC_STYLE

SAMPLE = SAMPLES / "kings-format-1.json"
FORMER_RULING = SAMPLE.with_name("canasta-format-2-last-red-three.json")
TEXT = SAMPLE.read_text(encoding="utf-8")


def opened(tmp_path, data):
    path = tmp_path / "game.json"
    path.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
    return kw.load(path)


def test_format_1_opens_whole():
    game = kw.load(SAMPLE)
    assert game.rules == kw.KingsInTheCorner(players=3, target=25, must_play="kings")
    assert (len(game.history), game.scores, game.view(0).round) == (69, (3, 3, 0), 2)
    assert record_of(game).players is None


def with_later_house_rules(sample):
    """The sample, with the default of each house rule that has been added since it was saved."""
    was = json.loads(sample.read_bytes())
    defaults = {field.name: field.default for field in fields(kw.load(sample).rules)}
    return was | {"rules": json.loads(json.dumps(defaults)) | was["rules"]}


def test_format_2_opens_whole_and_loses_nothing_when_it_is_saved_again(tmp_path):
    sample = SAMPLE.with_name("canasta-format-2.json")
    game = kw.load(sample)
    assert (game.rules, game.rules.preset) == (kw.Canasta(players=3, **CLASSIC_STYLE), "canasta")
    assert (len(game.history), game.scores, game.view(0).round, game.turn) == (123, (410, 755, 750), 2, 2)
    assert record_of(game).players == (("Zoë", None), ("Bo", "expert"), ("", None))
    game.save(tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_bytes()) == with_later_house_rules(sample) | {"format": 3}


def test_format_3_opens_whole_and_is_saved_again_as_it_was(tmp_path):
    sample = SAMPLE.with_name("hand-and-foot-format-3.json")
    game = kw.load(sample)
    assert (game.rules, len(game.history), game.scores) == (kw.HandAndFoot(**AT_HOME), 243, (4460, 4005))
    game.save(tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_bytes()) == with_later_house_rules(sample)


def test_a_round_that_the_former_ruling_on_red_threes_ended_stays_ended(tmp_path):
    old = kw.load(FORMER_RULING)
    old.save(tmp_path / "again.json")
    assert json.loads((tmp_path / "again.json").read_bytes())["former_ruling"] == [149]
    for game in old, kw.load(tmp_path / "again.json"), kw.load(FORMER_RULING.with_name("canasta-format-3.json")):
        assert (game.rules, len(game.history), game.scores) == (kw.Canasta(players=2), 155, (1760, 2950))
        assert "no card to replace a red three, so the round is over" in game.history[148].text


def test_a_former_ruling_outlasts_stepping_back_but_binds_no_other_game(tmp_path):
    game = kw.load(FORMER_RULING)
    moves = [game.undo().move for _ in range(7)][::-1]
    game.save(tmp_path / "before.json")
    for move in moves:
        game.play(move)
    assert game.scores == (1760, 2950)
    carried_on = kw.load(tmp_path / "before.json")
    carried_on.play("draw")
    assert carried_on.phase == "play"


@pytest.mark.parametrize(
    "data",
    [TEXT.encode("utf-8-sig"), TEXT.replace("\n", "\r\n\r\n").encode(), TEXT.lower().encode()],
    ids=["byte-order mark", "line ends", "letter case"],
)
def test_a_file_opens_the_same_however_an_editor_saved_it(tmp_path, data):
    assert opened(tmp_path, data).history == kw.load(SAMPLE).history


def test_the_saved_deals_count_and_not_the_seed(tmp_path):
    assert opened(tmp_path, json.loads(TEXT) | {"seed": 99}).position() == kw.load(SAMPLE).position()


def test_a_loaded_game_deals_on_as_the_original_would(tmp_path):
    game = kw.Game(kw.KingsInTheCorner())
    while game.phase != "scored":
        game.play(game.hint())
    game.save(tmp_path / "game.json")
    assert kw.load(tmp_path / "game.json").play("deal") == game.play("deal")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 4}, "newer kingswidget"),
        ({"game": "poker"}, "not 'poker'"),
        ({"rules": {"playrs": 3}}, "Did you mean 'players'"),
        ({"rules": {"players": 7}}, "two tables"),
        ({"seed": None}, "'seed' is missing"),
        ({"deals": [{"round": 1, "cards": "AS AS"}]}, "round 1 has the wrong number of 'AS'"),
        ({"deals": json.loads(TEXT)["deals"][:1], "moves": json.loads(TEXT)["moves"][:-1]}, "round 2 is missing"),
        ({"moves": ["draw", "draw"]}, "Move 2, 'draw', cannot be played. You have your card"),
        ({"moves": [{}]}, "Move 1"),
        ({"moves": "draw"}, "must be a list"),
        ({"former_ruling": [0]}, "Each of former_ruling"),
    ],
)
def test_a_damaged_save_names_the_cause(tmp_path, change, cause):
    with pytest.raises(ValueError, match=cause):
        opened(tmp_path, json.loads(TEXT) | change)


@pytest.mark.parametrize("key", json.loads(TEXT))
@pytest.mark.parametrize("value", [[[]], {"a": 1}, "x", 1.5, True])
def test_a_value_of_the_wrong_kind_is_refused(tmp_path, key, value):
    with pytest.raises(ValueError, match="Cannot open"):
        opened(tmp_path, json.loads(TEXT) | {key: value})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "It is empty"),
        (TEXT[:200].encode(), "damaged or cut short, at line 13. Try another copy"),
        (b"\x89PNG\xff", "It is a picture"),
        (b'{"format": ' + b"[" * 200_000, "far too deep"),
        (b'{"format": ' + b"9" * 5000 + b"}", "number that is far too long"),
        (TEXT.replace("kings", "kïngs").encode("cp1252"), "encoding other than UTF-8"),
        (b"// ours\n" + TEXT.encode(), "damaged or cut short, at line 1\\."),
        (b"[1]", "some other kind of file"),
    ],
    ids=["empty", "cut short", "a picture", "nested", "a long number", "Windows-1252", "a comment", "other JSON"],
)
def test_a_file_that_is_not_a_save(tmp_path, data, cause):
    with pytest.raises(ValueError, match=cause):
        opened(tmp_path, data)


def test_a_file_over_5_mb_is_read_no_further(tmp_path, monkeypatch):
    endless = BytesIO(TEXT.encode().ljust(6_000_000))
    monkeypatch.setattr(Path, "open", lambda *_: nullcontext(endless))
    with pytest.raises(ValueError, match="over 5 MB"):
        kw.load(tmp_path / "big.json")
    assert endless.tell() == 5_000_001


def test_a_missing_file_or_folder(tmp_path):
    with pytest.raises(ValueError, match="There is no such file"):
        kw.load(tmp_path / "nothing.json")
    with pytest.raises(ValueError, match="Cannot save"):
        kw.load(SAMPLE).save(tmp_path / "nowhere" / "game.json")


def test_a_save_that_fails_leaves_the_older_file(tmp_path, monkeypatch):
    def fill_the_disk(path, data):
        path.write_text("{")
        raise OSError(28, "No space left on device")

    (tmp_path / "game.json").write_text(TEXT)
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(ValueError, match="The disk is full"):
        kw.load(SAMPLE).save(tmp_path / "game.json")
    assert [path.read_text() for path in tmp_path.iterdir()] == [TEXT]
