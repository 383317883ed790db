"""The names and the number of players that are put on a score pad last, though it has no score yet."""

import pytest

import kingswidget as kw
from tests.app.client import Client, visit
from tests.files import SAMPLES

PAD = "?game=canasta&mode=score"
KEY = "pad-players/canasta"
SAMPLE = (SAMPLES / "pad-players-1.json").read_text(encoding="utf-8").strip()


def named():
    ada = visit(PAD)
    ada.tap("players/2")
    ada.write("name/0", "Ada")
    ada.write("name/1", "Bo")
    return ada


def test_they_outlast_the_tab():
    assert named().lasting == {KEY: SAMPLE}
    assert visit(PAD, {KEY: SAMPLE}).pad.names == ("Ada", "Bo")


def test_they_outlast_a_change_of_house_rules():
    ada = named()
    ada.tap("go/menu", "go/house", "set/frozen_pile/yes", "use", "go/score")
    assert (ada.pad.names, ada.pad.rules.frozen_pile) == (("Ada", "Bo"), True)


def test_a_number_of_players_chosen_in_the_house_rules_comes_first():
    ada = named()
    ada.tap("go/menu", "go/house", "set/players/3", "use", "go/score")
    assert ada.pad.names == ("Ada", "Bo", "")


def test_damaged_names_do_not_keep_the_pad_shut():
    ada = visit(PAD, {KEY: SAMPLE.replace("Ada", "A" * 41)})
    assert (ada.pad.names, ada.scene["problem"]) == (("", ""), "")


@pytest.mark.parametrize("pad", [lambda: visit(PAD), lambda: Client(kw.ScorePad(kw.Canasta())).open()])
def test_names_come_back_when_the_count_is_changed_back(pad):
    ada = pad()
    for seat, name in enumerate(["Ada", "Bo", "Cy", "Di"]):
        ada.write(f"name/{seat}", name)
    ada.tap("players/2")
    ada.write("name/1", "Bob")
    ada.tap("players/3", "players/4")
    assert ada.pad.names == ("Ada", "Bob", "Cy", "Di")
