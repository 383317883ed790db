"""A backup carries all that one browser keeps to another, which loses nothing of its own."""

import json

import pytest

import kingswidget as kw
from kingswidget.app.lesson.learner import learner_in
from kingswidget.app.shell.last_used import LAST_CHOSEN
from tests.app.client import BACKED_UP, BACKUPS, Client, kinds_of, visit
from tests.files import SAMPLES

SAMPLE = (SAMPLES / "backup-1.json").read_bytes()
ITEMS = json.loads(SAMPLE)["items"]
GAME, PAD = (next(text for key, text in ITEMS.items() if key.startswith(kind)) for kind in ("game/", "pad/"))


def backup_of(items):
    return json.dumps({"kind": "backup", "format": 1, "items": items}).encode()


def opened(data=SAMPLE, stored=(), address="?game=kings"):
    ada = visit(address, stored)
    ada.upload("backup/open" if "backup/open" in ada.keys else "file/open", data, "b.json")
    return ada


def games(number, time):
    """Each differs from the rest in when it was played."""
    saved = json.loads(GAME)
    return {f"game/{time + each}": json.dumps(saved | {"time": float(time + each)}) for each in range(number)}


def carry_on(ada, kind):
    ada.tap(next(key for key in ada.controls if key.startswith(f"go/{kind}/")))


def test_format_1_opens_whole():
    ada = opened()
    assert ada.scene["news"] == (
        "Opened the backup 'b.json'. It added 1 game, 1 score pad, house rules for Kings in the Corner, "
        "lessons in Kings in the Corner, answers to a check, the table's options and the guest list."
    )
    assert (ada.scene["problem"], ada.session.setup.rules.target) == ("", 25)
    assert sorted(ada.lasting.values()) == sorted(text for key, text in ITEMS.items() if not key.startswith("tab/"))
    carry_on(ada, "play")
    assert [step.move for step in ada.game.history] == json.loads(GAME)["file"]["moves"] != []
    assert ada.session.setup.options.pace == "step"


def test_what_is_downloaded_opens_in_another_browser():
    ada = visit("?game=canasta&mode=play&seed=7")
    ada.advance()
    ada.reload("?game=canasta#kept").tap("backup/download")
    bob = opened(ada.downloads["kingswidget-backup.json"], address="?game=canasta")
    assert list(bob.lasting.values()) == list(ada.lasting.values()) != []


def test_every_kind_of_lasting_key_is_restored_and_downloaded_again():
    """`Client` refuses to write a kind that no sample has, so a new one cannot go round this."""
    ada = visit("?game=kings")
    for path in BACKUPS:
        ada.upload("file/open", path.read_bytes())
    assert kinds_of(ada.lasting) == BACKED_UP - {LAST_CHOSEN.key()}
    ada.tap("backup/download")
    assert ada.lasting.items() <= json.loads(ada.downloads["kingswidget-backup.json"])["items"].items()


def test_a_course_that_was_set_aside_stays_so_but_never_sets_aside_the_browsers_own():
    data = (SAMPLES / "backup-1-course.json").read_bytes()
    assert "course/kept" in opened(data, address="?game=kings#learn/map").keys
    own = {"course/kings": (SAMPLES / "browser-course-1.toml").read_text()}
    assert "course/own" in opened(data, own, "?game=kings#learn/map").keys


def test_the_menu_still_offers_a_backup_once_it_lists_a_game():
    ada = visit("?game=canasta&mode=play&seed=7")
    ada.advance()
    ada.reload("?game=canasta").tap("open/more")
    assert {"go/kept", "backup/download"} <= ada.keys


def test_opening_it_again_changes_nothing():
    ada = opened()
    before = ada.lasting
    ada.upload("file/open", SAMPLE, "b.json")
    assert (ada.lasting, ada.scene["news"]) == (before, "Opened the backup 'b.json'. It added nothing new.")


def test_the_browser_loses_nothing_of_its_own():
    own = {
        next(key for key in ITEMS if key.startswith("game/")): games(1, 5)["game/5"],
        "rules/kings": 'game = "kings"\ntarget = 40',
        "options": ITEMS["options"].replace("step", "fast"),
    }
    progress = {"format": 1, "done": ["king"], "unaided": {"draw": 2}, "broken": []}
    ada = opened(stored=own | {"progress/kings": json.dumps(progress)}, address="?game=kings&rules=target:40")
    assert own.items() <= ada.lasting.items()
    assert GAME in ada.lasting.values()
    merged = learner_in(ada.session.setup).progress
    assert (merged.done, merged.unaided) == ({"first-card", "king"}, {"draw": 2})


def test_house_rules_that_differ_are_kept_beside_the_browsers_own():
    ada = opened(stored={"rules/kings": 'game = "kings"\ntarget = 40'})
    assert "keeps its own house rules for Kings in the Corner. The others are under House rules" in ada.scene["news"]
    assert ada.session.setup.rules.target == 40
    ada.tap("go/house", "rules/other/0")
    assert ada.lasting["rules/kings"] == ITEMS["rules/kings"]


def test_an_assignments_rules_stay_in_force():
    ada = opened(address="?game=kings&seed=1&rules=target:40")
    assert (ada.session.setup.rules.target, ada.lasting["rules/kings"]) == (40, ITEMS["rules/kings"])


def test_other_rule_sets_a_choice_of_lessons_and_its_check_come_along():
    setup = (ada := opened((SAMPLES / "backup-1-choices.json").read_bytes())).session.setup
    assert (setup.rules.target, [each.rules.target for each in setup.house.others("kings")]) == (30, [25])
    ada.tap("go/learn", "go/learn/map", "go/learn/check")
    assert (len(setup.course), "Question 2 of 5" in str(ada.scene)) == (3, True)


def test_a_game_that_only_the_tab_had_room_for_is_carried_and_one_not_begun_is_not():
    ada = visit("?game=kings&mode=play&seed=7")
    assert "nothing new" in opened(backup_of(ada.stored)).scene["news"]
    ada.browser.full = True
    ada.tap("felt/stock")
    assert not ada.lasting
    carry_on(bob := opened(backup_of(ada.stored)), "play")
    assert bob.game.history == ada.game.history


def test_a_damaged_item_is_counted_and_costs_no_other():
    damaged = {"game/1": "{", "game/2": GAME.replace('"summary": {', '"summary": {"x": ')}
    ada = opened(
        backup_of(damaged | {"rules/kings": "?", "progress/kings": "[]", "pad/1": PAD, "options": "é", "other": "x"})
    )
    assert (list(ada.lasting.values()), ada.scene["problem"]) == ([PAD], "5 things in it could not be read.")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (SAMPLE.replace(b'"format":1', b'"format":2'), "newer kingswidget"),
        (SAMPLE[:900], "cut short"),
        (backup_of({"options": 3}), "is damaged"),
        (backup_of({"options": "\ud800"}), "is damaged"),
        (SAMPLE.ljust(8_000_001), "over 8 MB"),
    ],
    ids=["newer", "cut short", "a number", "no text", "too large"],
)
def test_a_bad_backup_is_refused_whole(data, cause):
    ada = opened(data)
    assert cause in ada.scene["problem"]
    assert (ada.lasting, ada.scene["news"]) == ({}, "")


def test_a_notebooks_tutorial_opens_one():
    ada = Client(kw.Tutorial(kw.KingsInTheCorner())).open()
    ada.tap(next(key for key, control in ada.controls.items() if control.get("label") == "Lessons"))
    ada.upload("backup/open", SAMPLE)
    assert ada.controls["go/learn/lesson/first-card"]["style"] == "level done"


def test_a_notebooks_score_pad_opens_one():
    ada = Client(pad := kw.ScorePad(kw.KingsInTheCorner(target=25))).open()
    ada.upload("backup/open", SAMPLE)
    ada.tap("carry")
    assert pad.scores == (0, 10)


def test_the_first_page_opens_one():
    ada = opened(address="")
    ada.tap("game/kings")
    assert (ada.session.setup.rules.target, "Carry on a game" in str(ada.scene)) == (25, True)


@pytest.mark.parametrize(
    ("path", "key", "typed", "added"),
    [
        ("party", "names", "Ada, Bo", "the guest list"),
        ("score", "name/0", "Ada", "names for the score pad"),
    ],
)
def test_the_menu_offers_a_backup_once_anything_is_kept(path, key, typed, added):
    ada = visit("?game=kings")
    assert "backup/download" not in ada.keys
    ada.tap(f"go/{path}")
    ada.write(key, typed)
    ada.tap("go/menu", "backup/download")
    bob = opened(ada.downloads["kingswidget-backup.json"])
    assert bob.scene["news"] == f"Opened the backup 'b.json'. It added {added}."
    bob.tap(f"go/{path}")
    assert bob.controls[key]["value"] == typed
