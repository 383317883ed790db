"""A game's tile opens the preset that the browser goes by."""

import pytest

from tests.app.client import visit, words_in
from tests.app.referee.test_from_a_pad import CLASSIC, score, scored

POINTER = "Your saved games and score pads are under Classic Canasta."


def by_the_tile(tab):
    tab.tap("game/canasta")
    return tab.scene["title"]


def test_a_restored_pad_is_behind_the_tile():
    ada, bob = scored(CLASSIC, 100, 100), visit()
    ada.tap("go/menu", "backup/download")
    bob.upload("file/open", ada.downloads["kingswidget-backup.json"])
    assert by_the_tile(bob) == by_the_tile(ada.new_tab()) == "Classic Canasta"
    assert POINTER not in words_in(bob.scene["items"])
    bob.tap("go/score", "carry")
    assert bob.pad.totals == (100, 100)


def test_a_link_keeps_its_meaning_and_its_menu_says_where_the_pad_is():
    bob = scored(CLASSIC, 100, 100).new_tab("?game=canasta")
    assert bob.scene["title"] == "Family Canasta"
    assert POINTER in words_in(bob.scene["items"])


def test_the_later_of_a_choice_and_a_score_counts():
    ada = scored(CLASSIC, 100, 100)
    ada.new_tab("?game=classic-canasta").tap("game/canasta")
    assert by_the_tile(ada.new_tab()) == "Family Canasta"
    score(ada, 50, 50)
    assert by_the_tile(ada.new_tab()) == "Classic Canasta"


def test_a_choice_alone_is_remembered_and_calls_for_no_backup():
    ada = visit()
    assert by_the_tile(ada) == "Family Canasta"
    ada.tap("game/classic-canasta")
    assert "backup/download" not in ada.keys
    assert by_the_tile(ada.new_tab()) == "Classic Canasta"


@pytest.mark.parametrize("chosen", ["{", '{"format": 1, "about": "", "value": {"times": {"canasta": []}}}'])
def test_house_rules_alone_count_and_a_damaged_choice_does_not(chosen):
    ada = visit("?game=classic-canasta#house")
    ada.tap("set/canastas_needed/2", "use")
    assert by_the_tile(visit("", ada.lasting | {"last-chosen": chosen})) == "Classic Canasta"
