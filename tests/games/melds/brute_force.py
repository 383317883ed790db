"""Small positions, and every move that the checks allow in them."""

import itertools
from dataclasses import replace
from functools import cache

import kingswidget as kw
from kingswidget.engine.game import record_of
from kingswidget.games.melds import checks, listing
from kingswidget.games.melds.moves import ASK, DISCARDS, PASS, Group, make_move
from kingswidget.games.melds.ranks import WILD, WILDS, rank_of
from kingswidget.games.melds.settings import settings_of
from tests.tables import MELD_HOUSE_RULES, MELD_PRESETS

RULES = {
    **{name: MELD_PRESETS[name] for name in ("family-4", "classic-2", "classic-4", "hkf-4", "haf-4")},
    **MELD_HOUSE_RULES,
    "classic-high-minimum": kw.Canasta.classic(opening_minimums=[90]),
    "classic-threes-open": kw.Canasta.classic(canastas_needed=0, opening_minimums=[40]),
    "classic-sevens": kw.Canasta.classic(sevens_book_points=2500, decks=3),
    "hkf-frozen": kw.HandKneeFoot(take_pair=False, frozen_pile=True, wilds_in_later_books=True),
    "haf-no-pair": kw.HandAndFoot(take_pair=False, last_discard=True, sevens_book_points=1500),
    "haf-open-no-pair": replace(MELD_HOUSE_RULES["haf-open-books"], take_pair=False),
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
    settings = settings_of(rules)
    if settings.reserves and rng.random() < 0.7:
        books = [book for book in BOOKS if settings.wild_melds or book[0] != "2"]
        books += ["JS JS JH JH JC 2S 2H", "8S 8S 8H 8H 8C 2S 2H"] * ("fives" not in settings.kinds)
        melds += [" ".join(book.split()[:size]) for book in books]
    return melds


def small_position(rules, rng, most=6):
    """A position near the end of a hand, where the rules pull against each other."""
    settings = settings_of(rules)
    while True:
        melds = some_melds(rules, rng)
        ranks = rng.sample(["K", "4", "3", "A", "7"], rng.choice([1, 2, 2, 3]))
        pool = [rank + suit for rank in ranks for suit in ("SCSC" if rank == "3" else "SHCDSHCD")] + ["2C", "2D", "JK"]
        pool += ["3H"] * (not settings.laid_threes) + ["2H", "2S", "JK", "JK"] * (
            settings.wild_take and rng.random() < 0.3
        )
        rng.shuffle(pool)
        size = rng.randint(1, most) if melds else rng.randint(3, 8)
        written = {
            "hands": [" ".join(pool[1 : size + 1]), *["6C 6D", "6H 6S", "8C 8D", "6C", "6H"][: rules.players - 1]],
            "melds": [melds] + [[]] * (rules.sides - 1),
            "discard": rng.choice(["", "", "8H ", "2S ", "3H ", "8S 8S 8H 10D 10D 10H 10C "]) + pool[0],
            "stock": rng.choice(["JC JD JH JS", "JC JD JH JS", ""]),
            "phase": rng.choice(["draw", "play", "play"]),
            "melded": [bool(melds) and rng.random() < 0.5] + [False] * (rules.players - 1),
        }
        if settings.reserves:
            knee, foot = rng.choice([("", ""), ("", ""), ("", "10S"), ("10C", "10S 10H")])
            others = [rng.choice(["", "", "", "8S"]) * settings.partners_in_foot] * (rules.players - 1)
            written |= {"feet": [foot, *others]} | ({"knees": [knee, *others]} if "knee" in settings.reserves else {})
        try:
            return record_of(kw.Game.from_position(rules, written)).position
        except ValueError:
            continue


# The same positions come up by many routes, and in several tests.
@cache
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
        groups = {(rank_of(top), 0): ()} if top else {}
        for place, card in sorted(pick for pick in itertools.chain(*picks) if pick[0]):
            groups[place] = (*groups.get(place, ()), card)
        if groups and all((rank, 0) in groups for rank, _ in groups):
            moves.add(make_move("take" if top else "meld", [Group(cards, rank) for (rank, _), cards in groups.items()]))
    return [move for move in moves if not checks.check(position, move)]
