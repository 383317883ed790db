"""The score pad."""

import csv
import json
from collections import Counter
from dataclasses import replace

import pytest

import kingswidget as kw
from kingswidget.companion.pad import Pad
from kingswidget.companion.pad_files import pad_from_bytes, pad_to_bytes, pad_to_csv
from kingswidget.engine.game import record_of
from kingswidget.games.melds.companion.pad import sorts
from kingswidget.games.melds.scoring import holding
from kingswidget.games.melds.shapes import meld_kind
from kingswidget.words import ENGLISH
from tests.files import SAMPLES
from tests.tables import CLASSIC_STYLE, RULE_SETS, by_bot

SAMPLE = (SAMPLES / "score-pad-1.json").read_bytes()


def counted(position, side):
    """What a family would read off the table."""
    if getattr(position.rules, "scoring", "") == "chips":
        # It makes no difference whose turns had no play.
        return Counter(left_cards=len(position.hands[side]), passes=0 if side else position.pot - len(position.hands))
    if isinstance(position.rules, kw.KingsInTheCorner):
        return Counter("left_kings" if card[0] == "K" else "left_others" for card in position.hands[side])
    held, settings = holding(position, side), position.settings
    counts = Counter(f"canastas_{meld_kind(settings, meld)}" for meld in held.canastas)
    for place, cards in ("melded", held.melded), ("left", held.left):
        counts.update(f"{place}_{sort.id}" for card in cards for sort in sorts(settings) if card in sort.cards)
    return Counter(counts, red_threes=len(held.red_threes), went_out=held.went_out, concealed=held.concealed)


def as_totals(pad):
    """A pad with the same draft, but for each total typed in place of its cards."""
    typed = filled(Pad(pad.rules), *pad.draft)
    for side in range(len(pad.sides)):
        for total in (counter for counter in pad.counters if counter.in_place_of):
            cards = filled(Pad(pad.rules), *({id: entry[id] for id in total.in_place_of} for entry in pad.draft))
            points = abs(cards.preview().points[side])
            for id, value in {**dict.fromkeys(total.in_place_of, 0), total.id: points}.items():
                typed.enter(side, id, value)
    return typed


def filled(pad, *entries):
    for side, entry in enumerate(entries):
        for counter, value in entry.items():
            pad.enter(side, counter, value)
    return pad


@pytest.mark.parametrize("rules", [*RULE_SETS.values(), kw.HandKneeFoot(two_points=25, opening_by="round")])
def test_the_pad_agrees_with_the_engine(rules):
    game, pad = kw.Game(rules, seed=5), Pad(rules)
    while game.phase != "over" and len(pad.rounds) < 4:
        game.play(by_bot(game))
        if len(game.rounds) > len(pad.rounds):
            counts = [counted(record_of(game).position, side) for side in range(len(pad.sides))]
            filled(pad, *({counter.id: each[counter.id] for counter in pad.counters} for each in counts))
            assert as_totals(pad).record().points == game.rounds[-1].points
            assert pad.record().lines == tuple(replace(line, cards=()) for line in game.rounds[-1].lines)
            assert (pad.totals, pad.winners, pad.dealer) == (game.scores, game.winners, record_of(game).position.turn)
    assert pad_from_bytes(pad_to_bytes(pad), "pad").rounds == pad.rounds != ()


@pytest.mark.parametrize(
    ("rules", "entries", "cause"),
    [
        (kw.KingsInTheCorner(), [{"left_kings": 3}, {"left_kings": 2}], "5 kings"),
        (kw.KingsInTheCorner(), [], "Only one player"),
        (kw.KingsInTheCorner(scoring="chips"), [], "Type the chips won"),
        (kw.KingsInTheCorner(scoring="chips"), [{"pot_won": 9}, {"pot_won": 4}], "Only the player who went out"),
        (kw.KingsInTheCorner(scoring="chips"), [{"pot_won": 9}, {"left_cards": 4}], "and counted too"),
        (kw.KingsInTheCorner(scoring="chips", players=3), [{"pot_won": 4}], "at least 5 chips"),
        (kw.KingsInTheCorner(scoring="chips", players=3), [{"left_cards": 4}], "Only one player"),
        (kw.KingsInTheCorner(scoring="chips"), [{"left_cards": 49}], "only 48"),
        (kw.Canasta.classic(), [{"went_out": True}] * 2, "Only one side"),
        (kw.Canasta(), [{"red_threes": 5}], "only 4"),
        (kw.Canasta(), [{"canastas_clean": 1, "melded_high": 6}], "7 cards"),
        (kw.Canasta(), [{"canastas_dirty": 1, "melded_high": 7}], "1 wild card"),
        (kw.HandKneeFoot(), [{"went_out": True}], "Player 1 and Player 3: .*book of sevens"),
        (kw.KingsInTheCorner(), [{"left_points": 89}], "only 88"),
        (kw.KingsInTheCorner(), [{"adjustment": 5}], "Only one player"),
        (kw.Canasta(), [{"canastas_clean": 1}], "cards in a canasta score too"),
        (kw.Canasta(), [{"canastas_clean": 1, "melded_points": 30}], "35 or more"),
        (kw.Canasta(), [{"melded_points": 18}], "steps of 5"),
        (kw.Canasta(), [{"left_points": 900}, {"left_points": 900}], "1,800 in all"),
        (kw.Canasta.classic(players=2, canastas_needed=0), [{"went_out": True, "left_points": 5}], "no cards left"),
        (kw.Canasta(), [{"reason": "misdeal"}], "a reason but no points"),
        (kw.Canasta(), [{"adjustment": 5, "reason": "\ud800"}], "plain text"),
    ],
)
def test_an_impossible_round_can_be_entered_but_not_recorded(rules, entries, cause):
    pad = filled(Pad(rules), *entries)
    with pytest.raises(ValueError, match=cause):
        pad.record()
    assert pad.rounds == ()


def test_rounds_are_corrected_and_removed_while_the_next_one_waits():
    pad = Pad(kw.KingsInTheCorner(target=10))
    filled(pad, {"left_others": 2}).record()
    filled(pad, {}, {"left_others": " 3 "}).record()
    filled(pad, {"left_others": 4}).correct(1)
    pad = pad_from_bytes(pad_to_bytes(filled(pad, {"left_kings": 1})), "pad")
    pad.record()
    assert (pad.running_totals, pad.winners) == (((0, 0), (12, 0), (12, 3)), (1,))
    assert pad_from_bytes(pad_to_bytes(pad), "pad").totals == (12, 3)
    with pytest.raises(ValueError, match="match is over"):
        pad.record()
    pad.remove(1)
    assert (pad.totals, pad.rounds[0].number, pad.draft[0]["left_others"]) == ((0, 3), 1, 4)


def test_format_1_opens_whole():
    pad = pad_from_bytes(SAMPLE, "pad")
    assert (tuple(map(str, pad.sides)), pad.totals, pad.minimums) == (
        ("Ada and Cy", "Zoë and Di"),
        (13_060, -685),
        (50, 50),
    )
    assert pad.draft[1]["canastas_clean"] == 1


def test_format_2_opens_whole():
    pad = pad_from_bytes((SAMPLES / "score-pad-2.json").read_bytes(), "pad")
    assert (pad.rules, pad.rules.preset) == (kw.Canasta(players=3, **CLASSIC_STYLE), "canasta")
    assert (tuple(map(str, pad.sides)), pad.totals, pad.minimums) == (
        ("Zoë", "Bo", "Cy"),
        (690, -35, -40),
        (50, 15, 15),
    )
    assert (pad.correcting, pad.draft[2]["left_high"], pad.next_draft[1]["left_low"]) == (1, 5, 2)


def test_format_3_opens_whole():
    pad = pad_from_bytes((SAMPLES / "score-pad-3.json").read_bytes(), "pad")
    assert (pad.totals, pad.next_draft[1]["left_points"]) == ((780, -120), "1O")
    assert pad.entries[0][0]["reason"] == "cut the deal"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 4}, "newer kingswidget"),
        ({"kind": None}, "other kind of file"),
        ({"names": ["A" * 41] * 4}, "40 characters"),
        ({"rounds": [[{"red_threes": 25}, {}]]}, "Round 1 is wrong"),
        ({"rounds": [[{"left_points": "1O"}, {}]]}, "Round 1 is wrong.*not a whole number"),
        ({"next": [{"went_out": 2}, {}]}, "from 0 to 1"),
        ({"correction": {"round": 2}}, "from 1 to 1"),
        ({"rounds": [[{}, {}]] * 501}, "500 rounds"),
    ],
)
def test_a_damaged_pad_is_refused(change, cause):
    with pytest.raises(ValueError, match=cause):
        pad_from_bytes(json.dumps(json.loads(SAMPLE) | change).encode(), "pad")


def test_a_sides_detail_columns_add_up_to_its_score():
    pad = Pad(kw.Canasta(players=2), ["Ada", "Bo"])
    pad.write_round(1, [{"canastas_clean": 2, "melded_points": 450, "left_points": 35}, {"left_points": 20}])
    first, _ = csv.DictReader(pad_to_csv(pad, ENGLISH).decode("utf-8-sig").splitlines())
    details = [int(cell) for heading, cell in first.items() if heading.startswith("Ada: ")]
    assert (first["Ada"], details) == ("1415", [450, -35, 1000])


def test_in_the_csv_names_stay_text_and_scores_stay_numbers():
    pad = filled(Pad(kw.Canasta(players=2), [" =1+1", "Zoë"]), {"left_low": 1})
    pad.record()
    assert pad_to_csv(pad, ENGLISH).decode("utf-8-sig").splitlines() == [
        '"Round","\'=1+1","Zoë"',
        "1,-5,0",
        '"Total",-5,0',
    ]


@pytest.mark.parametrize(
    ("rules", "typed", "counted", "column"),
    [
        (kw.KingsInTheCorner(), {"left_points": 4}, {"left_kings": 1, "left_others": 2}, ["4", "12", "16"]),
        (kw.Canasta(players=2), {"left_points": 15}, {"left_jokers": 1, "left_low": 1}, ["-15", "-55", "-70"]),
        (kw.KingsInTheCorner(scoring="chips"), {"pot_won": 6}, {"passes": 1}, ["6", "7", "13"]),
    ],
)
def test_the_csv_details_have_the_rounds_whose_cards_were_counted(rules, typed, counted, column):
    pad = Pad(rules)
    pad.write_round(1, [typed, {}])
    pad.write_round(2, [counted, {"left_cards": 4} if "passes" in counted else {}])
    assert [row.split(",")[3] for row in pad_to_csv(pad, ENGLISH).decode("utf-8-sig").splitlines()[1:]] == column
