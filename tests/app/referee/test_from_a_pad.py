"""The referee, called from a score pad, goes by that pad's players, rules, round and totals."""

from tests.app.client import visit

CLASSIC = "?game=classic-canasta&mode=score"
ACES = ("pick/first", "card/first/AH", "card/first/AS", "card/first/AD", "close")


def scored(address, *points):
    ada = visit(address)
    score(ada, *points)
    return ada


def score(ada, first, second):
    ada.tap("enter", "adjust/0/False")
    ada.write("count/0/adjustment", str(first))
    ada.tap("onward")
    ada.write("count/1/melded_points", str(second))
    ada.tap("record")


def verdict(ada):
    if "judge" in ada.keys:
        ada.tap("judge")
    return ada.scene["announce"]


def test_two_players_on_the_pad_need_two_canastas():
    ada = visit(CLASSIC)
    ada.tap("players/2", "go/ask/pad")
    assert "by your score pad: 2 players, round 1." in str(ada.scene["lead"])
    ada.tap("go/ask/pad/out", "number/any/1")
    said = "No. To go out, your side still needs one more canasta (two in all). That is for a game of 2 players."
    assert verdict(ada) == verdict(ada.reload()) == said
    assert "players/4" not in ada.keys
    ada.tap("go/ask/pad", "go/score")
    assert ada.pad.rules.players == 2


def test_with_no_pad_the_referee_asks_how_many_play():
    ada = visit("?game=classic-canasta#ask/out")
    ada.tap("number/any/1")
    assert verdict(ada).startswith("Yes.")
    ada.tap("players/2")
    assert verdict(ada).startswith("No.")
    assert (ada.session.setup.rules.players, ada.lasting.keys()) == (4, {"last-chosen"})


def test_each_side_opens_by_its_own_total():
    ada = scored(CLASSIC, 1600, 100)
    ada.tap("go/ask/pad", "go/ask/pad/open", *ACES)
    assert verdict(ada) == "No. Three aces make 60. You need 90. That is for a side with a total of 1,600."
    ada.tap("side/1")
    assert verdict(ada) == "Yes. That makes 60 points, and you need 50. That is for a side with a total of 100."


def test_a_total_typed_over_the_pads_holds_until_the_pad_moves_on():
    ada = scored(CLASSIC, 1600, 100)
    ada.tap("go/ask/pad", "go/ask/pad/open")
    ada.write("number/total", "3000")
    assert ada.reload().controls["number/total"]["value"] == "3000"
    bob = ada.new_tab(CLASSIC)
    bob.tap("carry")
    score(bob, 200, 100)
    assert ada.controls["number/total"]["value"] == "1800"


def test_the_round_is_the_pads():
    ada = scored("?game=hand-knee-foot&mode=score&rules=opening_by:round", 100, 100)
    ada.tap("go/ask/pad", "go/ask/pad/open", *ACES)
    assert verdict(ada) == "No. Three aces make 60. You need 90. That is for round 2."


def on_old_rules(game, *changes):
    ada = scored(f"?game={game}&mode=score", 100, 100)
    ada.tap("go/menu", "go/house", *changes, "use", "go/score", "old", "go/ask/pad")
    return ada


def test_a_pad_on_older_rules_is_judged_by_them():
    ada = on_old_rules("classic-canasta", "set/canastas_needed/2")
    ada.tap("go/ask/pad/out", "number/any/1")
    assert verdict(ada).startswith("Yes.")
    ada.tap("go/ask/pad", "go/menu", "go/ask", "go/ask/out", "number/any/1")
    assert verdict(ada).startswith("No.")


def test_a_rule_that_is_settled_joins_the_house_rules_and_the_pad():
    ada = scored("?game=hand-knee-foot&mode=score", 100, 100)
    ada.tap("go/ask/pad", "go/ask/pad/open", *ACES, "judge", "settle", "set/opening_by/round")
    assert verdict(ada).startswith("No.")
    ada.tap("go/ask/pad", "go/score")
    assert (ada.pad.minimums, ada.pad.totals, "enter" in ada.keys) == ((90, 90), (100, 100), True)
    assert 'opening_by = "round"' in ada.lasting["rules/hand-knee-foot"]


def test_a_rule_settled_for_a_pad_on_older_rules_leaves_the_house_rules_alone():
    ada = on_old_rules("canasta", "set/frozen_pile/yes")
    kept = ada.lasting["rules/canasta"]
    ada.tap("go/ask/pad/out", "judge", "settle", "set/canastas_needed/2")
    assert verdict(ada.reload()).startswith("No.")
    assert (ada.pad.rules.canastas_needed, ada.lasting["rules/canasta"]) == (2, kept)


def test_scores_that_a_settled_rule_forbids_stay_as_they_are():
    ada = visit("?game=canasta&mode=score&rules=going_out_bonus:100")
    ada.tap("enter", "count/0/went_out/1")
    ada.write("count/0/melded_points", "100")
    ada.tap("onward")
    ada.write("count/1/melded_points", "100")
    ada.tap("record")
    before = ada.pad.rounds
    ada.tap("go/ask/pad", "go/ask/pad/out", "judge", "settle", "set/canastas_needed/2")
    assert "the pad keeps its rules" in ada.scene["problem"]
    assert (verdict(ada)[:3], ada.pad.rounds) == ("No.", before)


def test_the_address_without_a_pad_is_the_plain_referee():
    assert visit("?game=canasta#ask/pad/out").scene["address"].endswith("#ask/out")
