"""Warnings about valid house rules under which a side cannot open, go out or finish, or seldom will.

"Cannot" is proved from the whole pack. "Seldom" is estimated from the best use of a side's cards in some fixed deals.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from kingswidget.engine.cards import JOKER, Heap, shuffled
from kingswidget.engine.house_rules import LONG_MATCH, LONGEST_MATCH, Remark
from kingswidget.engine.presets import blamed
from kingswidget.games.melds.checks import KEPT
from kingswidget.games.melds.dealing import deck
from kingswidget.games.melds.ranks import WILD, sift
from kingswidget.games.melds.reach import makes_goals, most_points
from kingswidget.games.melds.settings import MeldRules, Settings, settings_of
from kingswidget.games.melds.shapes import owed
from kingswidget.words import Words, msg, sentences

NEVER_OUT = msg(
    "Nobody can ever go out. A side cannot get the cards for the {needed} {needed, plural, one {{canasta}} other "
    "{{canasta, many}}} it needs."
)
SELDOM_OUT = msg(
    "Going out is likely to be rare. "
    "A side will seldom get the cards for the {needed} {needed, plural, one {{canasta}} other "
    "{{canasta, many}}} it needs."
)
SHORT_STOCK = msg(
    "Going out is likely to be rare. The stock runs out after about {turns, plural, one {# turn} other {# turns}} each."
)
NEVER_OPENS = msg("No hand can hold melds worth {points, plural, one {# point} other {# points}}.")
SELDOM_OPENS = msg("A hand will seldom hold melds worth {points, plural, one {# point} other {# points}}.")
STUCK = msg("A side that needs so many to open is likely to be stuck.")
ENDLESS = msg("A side that cannot open loses points, so the match may never end.")

# "Seldom" means in under 20 of 60 deals. That is rare at a real table, where nobody plays with hindsight.
_DEALS, _SELDOM = 60, 20
# The part of the other sides' discards that a side is taken to pick up.
_FROM_THE_PILE = 0.5
# A hand, a knee or a foot is seldom played out in fewer turns than this.
_TURNS_FOR_A_HEAP = 2
_DEAL = ("decks", "hand_size", "knee_size", "foot_size", "cards_drawn", "team_size", "players")
_CARD_VALUES = ("joker_points", "two_points", "ace_points", "high_card_points", "low_card_points")


def cautions(rules: MeldRules) -> Iterator[Remark]:
    settings = settings_of(rules)
    if words := _opening(rules):
        yield Remark(words, blamed(rules, "opening_minimums", "wild_limit", *_DEAL, *_CARD_VALUES))
    elif settings.target and settings.target > LONGEST_MATCH * _good_round(rules):
        yield Remark(LONG_MATCH(points=settings.target), ("target",))
    if words := _going_out(rules):
        needed = [f"{kind}_books_needed" for kind, _ in Counter(owed(settings, ())).most_common()]
        yield Remark(words, blamed(rules, "canastas_needed", *needed, "book_size", "wild_limit", "wild_mix", *_DEAL))
    elif _turns(rules) < _TURNS_FOR_A_HEAP * (1 + len(settings.reserves)):
        yield Remark(SHORT_STOCK(turns=round(_turns(rules))), blamed(rules, *_DEAL))


def _dealt(settings: Settings) -> int:
    return settings.hand_size + sum(settings.reserves.values())


def _turns(rules: MeldRules) -> float:
    """How many turns each player has, if everybody draws until the stock is gone."""
    settings = settings_of(rules)
    return (len(deck(rules)) / rules.players - _dealt(settings)) / settings.cards_drawn


def _hand_after(settings: Settings, turns: float) -> int:
    """How many cards are held after so many draws, by a player who has melded none."""
    return settings.hand_size + 1 + int(turns * (settings.cards_drawn - 1))


def _seldom(rules: MeldRules, will_do: Callable[[Heap], bool]) -> bool:
    """Whether `will_do` accepts fewer than `_SELDOM` of the fixed shuffles of the pack."""
    good = filter(will_do, (shuffled(deck(rules), 0, number) for number in range(_DEALS)))
    return len(list(islice(good, _SELDOM))) < _SELDOM


def _shares(rules: MeldRules, pack: Heap) -> Iterator[Heap]:
    """For each side, all that it is dealt and draws, with some of what the others throw away."""
    size, others = len(pack) // rules.sides, rules.players - rules.players // rules.sides
    prized = {WILD, JOKER, *settings_of(rules).pure_ranks}
    for start in range(0, size * rules.sides, size):
        thrown = (card for card in pack[start + size :] + pack[:start] if card.rank not in prized)
        yield (*pack[start : start + size], *islice(thrown, int(_turns(rules) * others * _FROM_THE_PILE)))


def _going_out(rules: MeldRules) -> Words:
    settings, pack = settings_of(rules), deck(rules)
    needed = len(owed(settings, ()))
    # The other sides always hold or meld as many cards as they were dealt, so that many are out of reach.
    within_reach = len(pack) - (rules.players - rules.players // rules.sides) * _dealt(settings)
    if needed * settings.canasta_size > within_reach or not makes_goals(settings, pack):
        return NEVER_OUT(needed=needed, canasta=settings.noun)
    if _seldom(rules, lambda pack: any(makes_goals(settings, share) for share in _shares(rules, pack))):
        return SELDOM_OUT(needed=needed, canasta=settings.noun)
    return ""


def _minimums_in_play(settings: Settings) -> Sequence[int]:
    if settings.minimum_by_round:
        return settings.minimums[: settings.rounds]
    later = [] if settings.rounds == 1 else [total + way for total in settings.thresholds for way in (-1, 0)]
    return [settings.minimum(total, 1) for total in (0, *later) if not settings.target or total < settings.target]


def _opening(rules: MeldRules) -> Words:
    settings, pack, turns = settings_of(rules), deck(rules), _turns(rules)
    minimum, room = max(_minimums_in_play(settings)), _hand_after(settings, turns)
    seen = settings.hand_size + int(turns * settings.cards_drawn)
    to_meld = room - KEPT if owed(settings, ()) else room

    def side_opens(pack: Heap) -> bool:
        hands = (pack[seen * seat : seen * (seat + 1)] for seat in range(rules.players // rules.sides))
        return any(most_points(settings, hand, to_meld) >= minimum for hand in hands)

    if most_points(settings, pack, _hand_after(settings, turns * rules.players + 1)) < minimum:
        cause = NEVER_OPENS
    elif _seldom(rules, side_opens):
        cause = SELDOM_OPENS
    else:
        return ""
    endless = settings.target is not None and _score_unopened(rules, room) < 0
    return sentences(cause(points=minimum), ENDLESS if endless else STUCK)


def _score_unopened(rules: MeldRules, held: int) -> float:
    """What a side that melds nothing can expect from a round."""
    settings = settings_of(rules)
    threes, others = sift(deck(rules), settings.laid_threes)
    bonus = len(threes) * settings.red_three_points * (-1 if settings.red_threes_need_opening else 1)
    return (bonus - rules.players * held * settings.points(others) / len(others)) / rules.sides


def _good_round(rules: MeldRules) -> float:
    """What a side scores if it goes out, with all its share of the pack in the cheapest canastas."""
    settings, pack = settings_of(rules), deck(rules)
    made = len(pack) / settings.canasta_size * min(settings.canasta_points.values())
    return (made + settings.points(pack)) / rules.sides + settings.going_out_bonus + settings.concealed_bonus
