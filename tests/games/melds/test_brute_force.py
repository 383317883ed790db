"""On small hands, every possible move is tried, and the outcome is compared with what `legal_moves()` lists.

Set BRUTE_FORCE_HANDS to try more hands for each rule set.
"""

import itertools
import os
import random
from dataclasses import replace
from functools import cache

import pytest

import kingswidget as kw
from kingswidget.engine.cards import parse_heap
from kingswidget.engine.game import record_of
from kingswidget.games.melds import checks, listing, play
from kingswidget.games.melds.moves import ASK, DISCARDS, PASS, Group, make_move
from kingswidget.games.melds.ranks import WILD, WILDS, rank_of
from kingswidget.games.melds.settings import settings_of
from tests.tables import MELD_HOUSE_RULES, MELD_PRESETS

HANDS = int(os.environ.get("BRUTE_FORCE_HANDS", "40"))
RULES = {
    **{name: MELD_PRESETS[name] for name in ("family-4", "classic-2", "classic-4", "hkf-4")},
    **MELD_HOUSE_RULES,
    "classic-high-minimum": kw.Canasta.classic(opening_minimums=[90]),
    "classic-threes-open": kw.Canasta.classic(canastas_needed=0, opening_minimums=[40]),
    "hkf-short-books": replace(MELD_HOUSE_RULES["hkf-small"], decks=6, opening_minimums=[40], clean_books_needed=1),
}
BOOKS = ["7S 7S 7S 7D 7D 7C 7H", "5S 5S 5S 5D 5D 5C 5H", "2S 2S 2D 2C 2H JK JK", "QS QS QS QD QD QC QC"]


def some_melds(rules, rng):
    if rng.random() < 0.3:
        return []
    size = getattr(rules, "book_size", 7)
    melds = []
    for rank in rng.sample(["K", "4", "9"], rng.randint(1, 2)):
        cards = [rank + suit for suit in "SHCDSHC"][: rng.choice([3, size - 2, size - 1, size - 1, size])]
        melds.append(" ".join([*cards[1:], "2H"] if rng.random() < 0.4 else cards))
    if isinstance(rules, kw.HandKneeFoot) and rng.random() < 0.7:
        melds += [" ".join(book.split()[:size]) for book in BOOKS]
    return melds


def small_position(rules, rng):
    """A position near the end of a hand, where the rules pull against each other."""
    while True:
        melds = some_melds(rules, rng)
        ranks = rng.sample(["K", "4", "3", "A", "7"], rng.choice([1, 2, 2, 3]))
        pool = [rank + suit for rank in ranks for suit in ("SCSC" if rank == "3" else "SHCDSHCD")] + ["2C", "2D", "JK"]
        rng.shuffle(pool)
        size = rng.randint(1, 6) if melds else rng.randint(3, 8)
        written = {
            "hands": [" ".join(pool[1 : size + 1]), *["6C 6D", "6H 6S", "8C 8D"][: rules.players - 1]],
            "melds": [melds] + [[]] * (rules.sides - 1),
            "discard": rng.choice(["", "", "8H ", "2S ", "3H "]) + pool[0],
            "stock": rng.choice(["JC JD JH JS", "JC JD JH JS", ""]),
            "phase": rng.choice(["draw", "play", "play"]),
            "melded": [bool(melds) and rng.random() < 0.5] + [False] * (rules.players - 1),
        }
        if isinstance(rules, kw.HandKneeFoot):
            knee, foot = rng.choice([("", ""), ("", ""), ("", "10S"), ("10C", "10S 10H")])
            written |= {"knees": [knee, "", "", ""], "feet": [foot, "", "", ""]}
        try:
            return record_of(kw.Game.from_position(rules, written)).position
        except ValueError:
            continue


def every_move(position):
    """Each card stays or goes to a meld, each wild to any meld, and a meld's cards may come in two groups."""
    if position.phase == "answer":
        return listing.legal_moves(position)
    top = position.discard[-1:] if position.phase == "draw" else ()
    ranks = {WILD, *(card.rank for card in position.hand + top if card not in WILDS)}
    ranks |= {rank_of(meld) for meld in position.own_melds if not position.settings.canastas_close or len(meld) < 7}
    moves = {PASS, ASK, *(DISCARDS[card] for card in position.hand)}
    choices = []
    for rank, same in itertools.groupby(position.hand, key=lambda card: card.rank):
        cards = list(same)
        places = [(target, 0) for target in (ranks if cards[0] in WILDS else [rank])]
        if position.settings.canastas_close:
            places += [(target, 1) for target, _ in places]
        picks = itertools.combinations_with_replacement([None, *places], len(cards))
        choices.append([list(zip(pick, cards, strict=True)) for pick in picks])
    for picks in itertools.product(*choices):
        groups = {(top[0].rank, 0): ()} if top else {}
        for place, card in sorted(pick for pick in itertools.chain(*picks) if pick[0]):
            groups[place] = (*groups.get(place, ()), card)
        if groups and all((rank, 0) in groups for rank, _ in groups):
            moves.add(make_move("take" if top else "meld", [Group(cards, rank) for (rank, _), cards in groups.items()]))
    return [move for move in moves if not checks.check(position, move)]


def up_to_suits(position):
    def ranks(cards):
        return tuple(sorted(card.rank for card in cards))

    melds = tuple(sorted(map(ranks, position.melds[0])))
    return position._replace(rules=None, hands=ranks(position.hands[0]), melds=melds, discard=ranks(position.discard))


def turn_is_over(position):
    return position.phase not in ("play", "answer")


def reach(start, moves_of):
    """Every way that seat 0's turn can end, and every position on the way, by the moves that `moves_of` gives."""
    seen, waiting = {}, [start]
    while waiting:
        position = waiting.pop()
        moves = moves_of(position)
        assert moves or position is start, f"stuck with {position}"
        for move in moves:
            after = play.apply(position, move)[0]
            if move != "draw" and (key := up_to_suits(after)) not in seen:
                seen[key] = after
                if not turn_is_over(after):
                    waiting.append(after)
    return seen


def endings(start, moves_of):
    return {key for key, position in reach(start, moves_of).items() if turn_is_over(position)}


def not_asking(position):
    return [move for move in every_move(position) if move != "ask"]


@cache
def positions(name):
    rng = random.Random(name)
    return [small_position(RULES[name], rng) for _ in range(HANDS)]


@pytest.mark.parametrize("name", RULES)
def test_listed_moves_reach_every_end_of_a_turn_that_legal_moves_can(name):
    for position in positions(name):
        assert endings(position, listing.legal_moves) == endings(position, every_move), position


@pytest.mark.parametrize("name", RULES)
def test_a_listed_move_is_legal_and_cannot_be_split(name):
    for position in positions(name):
        listed = [move for move in listing.legal_moves(position) if move.verb in ("meld", "take")]
        legal = [move for move in every_move(position) if move.verb in ("meld", "take")]
        for move in listed:
            assert checks.check(position, move) is None
            target = up_to_suits(play.apply(position, move)[0])._replace(laid=False)
            for first in legal:
                if len(first.cards) < len(move.cards) and not turn_is_over(half := play.apply(position, first)[0]):
                    rest = (play.apply(half, second)[0] for second in every_move(half) if second.verb == "meld")
                    assert target not in {up_to_suits(after)._replace(laid=False) for after in rest}, (move, first)


@pytest.mark.parametrize("name", [name for name, rules in RULES.items() if settings_of(rules).ask_partner])
def test_only_a_player_who_can_go_out_may_ask_and_the_answer_binds(name):
    asked = 0
    for position in positions(name):
        if position.phase != "play" or position.knees[0] or position.feet[0]:
            continue
        free = endings(position, not_asking)
        out = {end for end in free if end.went_out == 0}
        assert (checks.check(position, ASK) is None) == bool(out and len(position.hand) > 1), position
        if checks.check(position, ASK) is None:
            asked += 1
            assert endings(position._replace(answer="yes"), every_move) == out
            assert endings(position._replace(answer="no"), every_move) == free - out
    assert asked


def test_a_book_can_be_closed_and_its_rank_started_again_in_one_opening():
    written = {"hands": ["4S 4S 4S 4H 4H 4H 4D 4D 4D 4C 9C KD", "6C", "6D", "6H"], "phase": "play"}
    melds = [move for move in kw.Game.from_position(kw.HandKneeFoot(), written).legal_moves() if move.verb == "meld"]
    assert [[len(group.cards) for group in move.groups] for move in melds] == [[7, 3]]
    assert set(melds[0].cards) == set(parse_heap("4S 4H 4D 4C"))
