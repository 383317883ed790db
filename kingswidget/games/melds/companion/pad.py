"""What the score pad counts in the meld games. Cards of one value share a counter."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import gcd
from typing import NamedTuple

from kingswidget.companion.parts import Counts, PadCounter, Problem
from kingswidget.engine.cards import ACE, CARDS, JK, KING, Card, Heap
from kingswidget.engine.scores import Round
from kingswidget.games.melds import shapes
from kingswidget.games.melds.companion.stand_ins import canasta_of
from kingswidget.games.melds.phrases import canasta_name, canastas, shortfall
from kingswidget.games.melds.ranks import PACK, RED_THREES, SEVEN, THREE, WILD, WILDS, shape_of
from kingswidget.games.melds.scoring import Holding, score_holdings
from kingswidget.games.melds.settings import SMALLEST_MELD, MeldRules, Settings, settings_of
from kingswidget.words import (
    Message,
    Words,
    capital,
    in_form,
    msg,
)

WENT_OUT, CONCEALED, LAID_THREES = "went_out", "concealed", "red_threes"
CUTS = "exact_cuts"
MELDED_POINTS, LEFT_POINTS = "melded_points", "left_points"

BONUSES = msg("Bonuses")
MELDED = msg("Cards on the table, counting those in {noun, many}")
LEFT = (msg("Cards left in hand"), msg("Cards left in hand and foot"), msg("Cards left in hand, knee and foot"))
"""By the number of reserves."""
HIGH_AND_LOW = {
    8: (msg("Eights to kings"), msg("Fours to sevens")),
    9: (msg("Nines to kings"), msg("Fours to eights")),
    10: (msg("Tens to kings"), msg("Fours to nines")),
}
"""By the lowest high card."""
MELDED_LABEL, LEFT_LABEL = msg("Points on the table"), msg("Points left")
LEFT_WITH_THREES = msg("Points left, with {cost} for each red three")
OUT_LABELS = {False: msg("Went out"), True: msg("Went out first")}
EXTRA_CARDS = msg("{label}: that makes {counted} in all, but this game has only {held}. Count cards, not points.")
TWO_OUT = msg("Only one side gets the mark for going out. Switch it off for the others.")
OUT_WITHOUT = msg("To go out, this side still needs {owed}. Check the {noun, many}, or switch off going out.")
OUT_WITH_CARDS = msg("A player who went out has no cards left. Clear those cards, or switch off going out.")
NOT_CONCEALED = msg("A concealed hand goes out with {noun, a}. Enter both, or switch off the concealed hand.")
FEW_MELDED = msg(
    "It takes {needed} to make {made}, but you entered {entered}. Count the cards in the {noun, many} too."
)
CARDS_OF = {
    "any": msg("{n, plural, one {# card} other {# cards}}"),
    "wild": msg("{n, plural, one {# wild card} other {# wild cards}}"),
    "natural": msg("{n, plural, one {# natural card} other {# natural cards}}"),
    "low": msg("{n, plural, one {# low card} other {# low cards}}"),
}
NO_MELD = msg(
    "A meld has three cards or more, but you entered {entered, plural, one {# card} other {# cards}} on the table. "
    "Count them again."
)
NONE_MELDED = msg("The cards in {noun, a} score too. Enter them with the cards on the table.")
FEW_POINTS = msg("{label}: the cards in {made} come to {least} or more, but you typed {typed}. Add those cards too.")
EXTRA_POINTS = msg("{label}: that makes {typed} in all, but all the cards in this game come to {held}. Add them again.")
ODD_POINTS = msg("{label}: cards score in steps of {step}, so they cannot come to {typed}. Add them again.")


class Sort(NamedTuple):
    """Cards that are counted together. Its id is part of the ids of its counters, so it never changes."""

    id: str
    label: Words
    # The first stands in for them all.
    cards: Heap
    can_meld: bool = True


@cache
def _ranks(low: int, high: int) -> Heap:
    return tuple(card for card in CARDS.values() if low <= card.rank <= high and card not in RED_THREES)


_RED_THREES = Sort("red_threes", msg("Red threes"), tuple(sorted(RED_THREES)), can_meld=False)


def sorts(settings: Settings) -> list[Sort]:
    aces, twos, threes = _ranks(ACE, ACE), _ranks(WILD, WILD), _ranks(THREE, THREE)
    found = [Sort("jokers", msg("Jokers"), (JK,))]
    if settings.values[ACE] == settings.values[WILD]:
        found.append(Sort("aces_twos", msg("Aces and twos"), aces + twos))
    else:
        found += [Sort("twos", msg("Twos"), twos), Sort("aces", msg("Aces"), aces)]
    high_label, low_label = HIGH_AND_LOW[settings.lowest_high_card]
    found.append(Sort("high", high_label, _ranks(settings.lowest_high_card, KING)))
    low = _ranks(THREE + 1, settings.lowest_high_card - 1)
    if not settings.three_penalties:
        return [*found, Sort("low", msg("Black threes to sevens"), low + threes)]
    black_threes = Sort("black_threes", msg("Black threes"), threes, can_meld=False)
    return [*found, Sort("low", low_label, low), black_threes, _RED_THREES]


def counters(rules: MeldRules) -> list[PadCounter]:
    settings = settings_of(rules)
    found = [
        PadCounter(f"canastas_{kind}", capital(in_form(canasta_name(settings, kind), "many")), BONUSES)
        for kind in settings.canasta_points
    ]
    if settings.laid_threes:
        found.append(PadCounter(LAID_THREES, msg("Red threes laid down"), BONUSES))
    if settings.cut_bonus:
        found.append(PadCounter(CUTS, msg("Exact cuts"), BONUSES))
    if settings.going_out_bonus or settings.concealed_bonus or any(settings.goals.values()):
        found.append(PadCounter(WENT_OUT, OUT_LABELS[settings.play_on], BONUSES, switch=True))
    if settings.concealed_bonus:
        found.append(PadCounter(CONCEALED, msg("With a concealed hand"), BONUSES, switch=True))
    melded, left = MELDED(noun=settings.noun), LEFT[len(settings.reserves)]
    # Where red threes stay in the hand, they are the largest part of this sum, and the easiest to forget.
    cost, _ = settings.three_penalties or (0, 0)
    left_label = LEFT_LABEL if settings.laid_threes else LEFT_WITH_THREES(cost=cost)
    for total, cards in (
        (PadCounter(MELDED_POINTS, MELDED_LABEL, melded, sign=1), _sorts_in(settings, "melded")),
        (PadCounter(LEFT_POINTS, left_label, left, sign=-1), _sorts_in(settings, "left")),
    ):
        found.append(total._replace(in_place_of=tuple(cards)))
        found += [PadCounter(id, sort.label, total.group) for id, sort in cards.items()]
    return found


def _sorts_in(settings: Settings, place: str) -> dict[str, Sort]:
    """Those that can be "melded" or "left", by the ids of their counters."""
    return {f"{place}_{sort.id}": sort for sort in sorts(settings) if sort.can_meld or place == "left"}


def _worth(settings: Settings, sort: Sort) -> int:
    """Of one card. A sort that cannot be melded is threes with a penalty of their own."""
    red, black = settings.three_penalties or (0, 0)
    return settings.values[sort.cards[0].rank] if sort.can_meld else red if sort is _RED_THREES else black


def _holding(settings: Settings, entry: Counts) -> Holding:
    def cards(place: str) -> Heap:
        return sum((sort.cards[:1] * entry[id] for id, sort in _sorts_in(settings, place).items()), ())

    return Holding(
        canastas=tuple(canasta_of(settings, kind) for kind in _made(settings, entry)),
        melded=cards("melded"),
        red_threes=_RED_THREES.cards[:1] * entry.get(LAID_THREES, 0),
        left=cards("left"),
        went_out=bool(entry.get(WENT_OUT)),
        concealed=bool(entry.get(CONCEALED)),
        melded_points=entry[MELDED_POINTS],
        left_points=entry[LEFT_POINTS],
        cuts=entry.get(CUTS, 0),
    )


def _made(settings: Settings, entry: Counts) -> list[str]:
    return [kind for kind in settings.canasta_points for _ in range(entry[f"canastas_{kind}"])]


def score(rules: MeldRules, number: int, entries: Sequence[Counts]) -> Round:
    settings = settings_of(rules)
    return score_holdings(settings, number, [_holding(settings, entry) for entry in entries])


def problems(rules: MeldRules, entries: Sequence[Counts]) -> Iterator[Problem]:
    settings = settings_of(rules)
    for sort in dict.fromkeys([*sorts(settings), _RED_THREES]):
        ids = tuple(id for id in (sort.id, f"melded_{sort.id}", f"left_{sort.id}") if id in entries[0])
        counted = sum(entry[id] for entry in entries for id in ids)
        held = settings.decks * sum(card in sort.cards for card in PACK)
        if counted > held:
            yield Problem(EXTRA_CARDS(label=sort.label, counted=counted, held=held), ids)
    yield from _impossible_totals(settings, entries)
    if sum(entry.get(WENT_OUT, 0) for entry in entries) > 1:
        yield Problem(TWO_OUT, (WENT_OUT,))
    for side, entry in enumerate(entries):
        for problem in (*_going_out(rules, _holding(settings, entry)), *_too_few(settings, entry)):
            yield problem._replace(side=side)


def _impossible_totals(settings: Settings, entries: Sequence[Counts]) -> Iterator[Problem]:
    """Typed points that no cards could come to."""
    for id, label, place in (MELDED_POINTS, MELDED_LABEL, "melded"), (LEFT_POINTS, LEFT_LABEL, "left"):
        if not (typed := sum(entry[id] for entry in entries)):
            continue
        there = _sorts_in(settings, place).values()
        worths = [_worth(settings, sort) for sort in there for card in PACK if card in sort.cards]
        if typed > (held := settings.decks * sum(worths)):
            yield Problem(EXTRA_POINTS(label=label, typed=typed, held=held), (id,))
            continue
        for side, entry in enumerate(entries):
            if entry[id] % (step := gcd(*worths)):
                yield Problem(ODD_POINTS(label=label, step=step, typed=entry[id]), (id,), side)


def _going_out(rules: MeldRules, held: Holding) -> Iterator[Problem]:
    settings = settings_of(rules)
    if held.went_out and (owed := shapes.owed(settings, held.canastas)):
        yield Problem(OUT_WITHOUT(owed=shortfall(settings, owed), noun=settings.noun), (WENT_OUT,))
    if held.went_out and (held.left or held.left_points) and rules.sides == rules.players:
        yield Problem(OUT_WITH_CARDS, (WENT_OUT,))
    if held.concealed and not (held.went_out and held.canastas):
        yield Problem(NOT_CONCEALED(noun=settings.noun), (CONCEALED,))


def _too_few(settings: Settings, entry: Counts) -> Iterator[Problem]:
    """The first shortfall between a side's canastas and its melded cards."""
    made, meldable = _made(settings, entry), _sorts_in(settings, "melded")
    if typed := entry[MELDED_POINTS]:
        least = settings.canasta_size * len(made) * min(_worth(settings, sort) for sort in meldable.values())
        if typed < least:
            words = FEW_POINTS(label=MELDED_LABEL, made=canastas(settings, made), least=least, typed=typed)
            yield Problem(words, (MELDED_POINTS,))
        return
    if made and not any(entry[id] for id in meldable):
        yield Problem(NONE_MELDED(noun=settings.noun), (MELDED_POINTS, *meldable))
        return
    pure = [kind for kind in made if kind in settings.pure_ranks.values()]
    wild = [kind for kind in made if kind in ("wild", "dirty")]
    natural = [kind for kind in made if kind == "clean" or kind in pure]
    # Each demand is for so many cards, from the sorts that hold any of these, to make these canastas.
    demands: list[tuple[Message, int, set[Card], list[str]]] = [
        (CARDS_OF["any"], settings.canasta_size * len(made), set(PACK), made),
        (CARDS_OF["wild"], sum(shape_of(canasta_of(settings, kind))[1] for kind in wild), set(WILDS), wild),
        (CARDS_OF["natural"], settings.canasta_size * len(natural), set(PACK) - WILDS, natural),
        (CARDS_OF["low"], settings.canasta_size * len(pure), set(_ranks(SEVEN, SEVEN)), pure),
    ]
    for thing, needed, cards, kinds in demands:
        ids = tuple(id for id, sort in meldable.items() if not cards.isdisjoint(sort.cards))
        entered = sum(entry[id] for id in ids)
        if entered < needed:
            said = {"needed": thing(n=needed), "made": canastas(settings, kinds), "noun": settings.noun}
            yield Problem(FEW_MELDED(entered=entered, **said), ids)
            return
        if cards == set(PACK) and 0 < entered < SMALLEST_MELD:
            yield Problem(NO_MELD(entered=entered), ids)


def score_table(rules: MeldRules) -> dict[Words, int]:
    settings = settings_of(rules)
    size, set_points = settings.red_three_set
    red, black = settings.three_penalties or (0, 0)
    table: dict[Words, int] = {
        capital(canasta_name(settings, kind)): points for kind, points in settings.canasta_points.items()
    }
    table |= {
        msg("Going out", "a bonus"): settings.going_out_bonus,
        msg("Concealed hand, extra"): settings.concealed_bonus,
    }
    table |= {msg("Exact cut"): settings.cut_bonus}
    table |= {
        msg("Red three"): settings.red_three_points * bool(settings.laid_threes),
        msg("{number} red threes", number=size): set_points,
    }
    table |= {sort.label: settings.values[sort.cards[0].rank] for sort in sorts(settings) if sort.can_meld}
    table |= {msg("Red three left"): -red, msg("Black three left"): -black}
    return {label: points for label, points in table.items() if points}
