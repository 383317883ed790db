"""What the table says is true in the state in which it says it."""

import random
import re

import pytest

import kingswidget as kw
from kingswidget.engine.cards import parse_heap
from kingswidget.engine.view import seen_in
from kingswidget.games.melds.phrases import tally
from kingswidget.ui.layout import Marks
from kingswidget.ui.tabletops import layout_for
from tests.app.client import Client, stacks, visit, words_in
from tests.games.melds.table.test_pointing import RULES, drawn, positions
from tests.games.melds.table.test_tray import CLASSIC, HKF, LIMBS, sit, tray

CANASTA = "KS KS KD KD KC KC KH"
# What a reader would take as an offer of a kind of move, and of a tap that makes one at once.
OFFERS = {
    "draw": ["to draw", "Draw from"],
    "take": ["take the pile", "Take the pile"],
    "pass": ["may pass", "only pass", "or pass"],
    "meld": ["[Tt]o meld", "[Tt]o lay", "[Tt]o add", "Now meld"],
    "discard": ["discard"],
}
TAPS = {
    "felt/pile": ["Tap the pile", ", tap it"],
    "felt/take": ["tap Take pile"],
    "felt/lay": ["down, tap Meld"],
    "felt/stock": ["Tap the stock"],
}


def prompt(ada):
    return words_in(ada.scene["now"][-1])


def asked(answer, hand):
    position = {"hands": [hand, "5C", "5D", "5H"], "melds": [[CANASTA], []], "phase": "play", "answer": answer}
    return kw.Game.from_position(CLASSIC, position)


def with_no_stock(top):
    position = {"hands": ["9H 9S 4D 6D", "5C", "5D", "5H"], "melds": [[CANASTA], []], "stock": "", "discard": top}
    return kw.Game.from_position(CLASSIC, position)


def holding_only_the_top_rank():
    position = {"hands": ["QH QS QC", "5C", "5D", "5H"], "melds": [[CANASTA, "QH QS QD"], []], "discard": "4C QD"}
    return kw.Game.from_position(CLASSIC, position)


def rare_positions():
    answered = [asked(answer, hand) for answer in ("yes", "no") for hand in ("KH 4D", "QH QS QD 4D", "KH 2C")]
    return [*answered, *map(with_no_stock, ("KH", "9D", "JD", "3S")), holding_only_the_top_rank()]


def test_whatever_a_prompt_or_a_refusal_offers_is_legal():
    rng, matched = random.Random(0), set()

    def offered(phrases, text):
        found = {(key, phrase) for key in phrases for phrase in phrases[key] if re.search(phrase, text)}
        matched.update(found)
        return {key for key, _ in found}

    for game in [game for rules in RULES.values() for game in positions(rules, rng, 15)] + rare_positions() * 4:
        seen, layout = seen_in(game.view(game.turn)), layout_for(game.rules)
        legal = {move.verb for move in game.legal_moves()}
        out_of_order = game.why_not(f"discard {seen.hand[0]}" if game.phase == "draw" else "draw").text
        for card in rng.choices(rng.choices(seen.hand, k=2), k=4):
            said = str(layout.prompt(seen))
            assert said
            for text in (said, out_of_order):
                assert offered(OFFERS, text) <= legal, text
            buttons = layout.actions(seen, Marks(print, print, print))
            for key in [*sorted(offered(TAPS, said)), *(button.key for button in buttons if "primary" in button.style)]:
                assert not game.why_not(layout.tap(seen, key)), (said, key)
            assert not re.search(r"\d \d", str(drawn(layout, seen).tray.text))
            layout.tap(seen, f"felt/stack/{card.rank}")
    # A phrase that never matches checks nothing, so it must be changed along with the table's wording.
    assert {(key, phrase) for key, phrases in (OFFERS | TAPS).items() for phrase in phrases} - matched == set()


def test_after_a_yes_no_discard_is_offered_until_it_goes_out():
    ada = Client(kw.Table(asked("yes", "QH QS QD 4D")))
    assert (prompt(ada), "felt/discard" in ada.keys) == ("Now you must go out. Tap cards to meld them.", False)
    ada.tap("felt/pile")
    assert "rule/answer" in ada.keys
    ada.make("meld QH QS QD")
    assert (prompt(ada), "felt/discard" in ada.keys) == ("To discard, tap one card, then the pile.", True)


def test_after_a_no_a_meld_that_would_go_out_is_not_offered():
    ada = Client(kw.Table(asked("no", "KH 4D")))
    ada.tap(*stacks("K"))
    assert (prompt(ada), "felt/lay" in ada.keys) == ("Tap the pile to discard it.", False)


def test_a_count_never_runs_into_a_rank():
    ada = sit("8H 8S 8D AH AS AD 4D 6D")
    ada.tap(*stacks("8"))
    assert tray(ada)["text"] == "So far an 8. A meld needs three."
    assert str(tally(parse_heap("8H " * 12 + "10S " * 21))) == "twelve 8s and twenty-one 10s"


def test_a_player_who_is_out_is_told_so():
    ada = sit("4D", kw.Canasta(), melds=[CANASTA])
    ada.make("discard 4D")
    ada.tap("felt/stock")
    assert ada.note == prompt(ada) == "You are out for this round. Owl plays on."


@pytest.mark.parametrize(
    ("melds", "limbs", "move", "said"),
    [
        ("KS KS KD KD KC KC", LIMBS, "meld KH", "You picked up the knee."),
        (
            "KS KS KD KD KC",
            {"knees": ["", "8D", "", "8S"], "feet": ["9C 4S", "9D", "9H", "9S"]},
            "meld KH KH",
            "You picked up the foot.",
        ),
        ("KS KS KD KD", LIMBS | {"phase": "draw", "discard": "KC"}, "take KH KH", "You picked up the knee."),
        ("KS KS KD", LIMBS | {"phase": "draw", "stock": "4C 4S 3H 6H"}, "draw", "You cannot go back past a draw."),
    ],
)
def test_undo_names_what_stands_in_its_way(melds, limbs, move, said):
    ada = sit("KH KH", HKF, [melds], **limbs)
    ada.make(move)
    ada.tap("undo")
    assert (len(ada.game.history), ada.note[: len(said)]) == (1, said)


@pytest.mark.parametrize(
    ("link", "pitch"),
    [
        ("hand-knee-foot", "Big hands, partners, and five books to make."),
        ("hand-knee-foot&rules=clean_books_needed:2", "Big hands, partners, and six books to make."),
        ("canasta&rules=players:3", "Collect cards that match."),
        ("classic-canasta&rules=frozen_pile:false", "The full rules, but the pile never freezes."),
    ],
)
def test_a_games_pitch_follows_the_house_rules(link, pitch):
    assert visit(f"?game={link}").scene["lead"] == pitch


def test_the_first_page_describes_each_game_by_the_browsers_house_rules():
    kept = {"rules/hand-knee-foot": 'game = "hand-knee-foot"\nclean_books_needed = 2\n'}
    assert "six books" in visit(stored=kept).controls["game/hand-knee-foot"]["detail"]
