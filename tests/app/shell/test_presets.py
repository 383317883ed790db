"""A game is known by the name of its preset, and never guessed from its house rules."""

import json

import kingswidget as kw
from tests.app.client import visit
from tests.app.common import saved
from tests.files import SAMPLES

SEVEN_CLASSIC_RULES = (
    "set/wild_limit/3",
    "set/frozen_pile/yes",
    "set/one_card_take/no",
    "set/black_threes/block",
    "set/red_threes/classic",
    "set/after_going_out/round_ends",
    "set/empty_stock/play_on",
)


def test_family_canasta_with_seven_classic_rules_is_still_family_canasta():
    ada = visit("?game=classic-canasta#house")
    ada.tap("number/target/1", "use", "game/canasta", "go/learn")
    ada.finish_lesson()
    ada.tap("go/learn/map", "go/menu", "go/score", "enter", "count/0/red_threes/1", "cancel", "go/menu")
    classic = ada.stored["rules/classic-canasta"]
    ada.tap("go/house")
    ada.unfold().tap(*SEVEN_CLASSIC_RULES, "use")
    for tab in (ada, ada.new_tab(ada.scene["address"])):
        assert (tab.scene["title"], tab.scene["address"]) == ("Family Canasta", "?game=canasta")
        assert [button["label"] for button in saved(tab)] == ["Carry on a score pad"]
        tab.tap("go/learn", "go/learn/map")
        assert tab.scene["lead"].startswith("1 of")
    assert ada.stored["rules/classic-canasta"] == classic


def test_what_format_1_kept_is_reached_under_the_name_that_it_was_kept_by():
    stored = json.loads((SAMPLES / "browser-format-1-guessed.json").read_text(encoding="utf-8"))
    ada = visit("", {key: text for key, text in stored.items() if not key.startswith("tab/")})
    # The tile opens Classic, which was played last, and the menu then leads to Family.
    ada.tap("game/canasta", "game/canasta")
    ada.tap(saved(ada)[0]["key"])
    assert (ada.pad.rules, ada.pad.draft[0]["red_threes"]) == (kw.Canasta(), 1)
    ada.tap("cancel", "go/menu", "game/classic-canasta")
    ada.tap(saved(ada)[0]["key"])
    assert (ada.game.rules.preset, ada.game.rules.frozen_pile, ada.game.rules.ask_partner) == (
        "classic-canasta",
        True,
        False,
    )
    assert (len(ada.game.history), str(ada.screen.match.seating.names[0])) == (1, "You")
    ada.tap("go/menu", "go/learn", "go/learn/map")
    assert ada.scene["lead"].startswith("1 of")
