"""A meld game's house rules, worked out into the one form that the shared code reads."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Literal

from kingswidget.engine.cards import ACE, JOKER, KING, Card, Heap
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.values import FieldName, HouseRuleError, Wording
from kingswidget.games.melds.ranks import RED_THREES, SEVEN, THREE, WILD, WILDS
from kingswidget.words import Message, msg

SMALLEST_MELD = 3
FEWEST_NATURALS = 2
WildMix = Literal["any", "half", "outnumber", "twice"]
"""How a meld's natural cards must compare with its wild ones: anyhow, no fewer, more, or twice as many."""
PairNeeded = Literal["never", "frozen", "always"]
"""When only a natural pair from the hand takes the pile."""
SEVENS = "sevens"
"""The kind of a canasta of sevens, where that has a bonus of its own."""
ANY = "any"
"""The goal that a canasta of any kind meets. The kinds are "clean", "dirty", "wild" and those of `pure_ranks`."""

NO_MINIMUM = Wording(
    msg("{minimums} is empty. Give at least one, such as [50]."), msg("Type at least one number, such as 50.")
)
NOT_RISING = Wording(
    msg("{thresholds} must go up. Put the lowest total first, and give none twice."),
    msg("These totals must go up. Put the lowest first, and give none twice."),
)
UNEVEN_STEPS = Wording(
    msg(
        "{thresholds} splits the totals into steps, {steps} in all, but {minimums} has {given}. "
        "Give one minimum for each step, or a single one for all."
    ),
    msg(
        "You list {given} amounts for your first melds. "
        "So list {wanted, plural, one {# total} other {# totals}} at which it goes up, not {listed}."
    ),
)


# Compared by identity, so that the caches keyed on it stay cheap.
@dataclass(frozen=True, kw_only=True, eq=False, slots=True)
class Settings:
    # The game's own words: for a complete meld, and for each kind of one.
    noun: Message
    kind_names: Mapping[str, Message]

    team_size: int
    decks: int
    hand_size: int
    # The size of each reserve by its name, in the order of picking up.
    reserves: Mapping[str, int] = field(default_factory=dict)
    knee_pickup: str = ""
    knees_together: bool = False
    cards_drawn: int
    # Cards that go back into the stock if turned up first. With none, a wild card or red three is covered instead.
    put_back: frozenset[Card] = frozenset()
    # The cards that leave a hand for the table by themselves, and are replaced.
    laid_threes: frozenset[Card] = RED_THREES
    # Whether a turn goes on when the stock cannot replace a red three, if the draw brought another card.
    short_draw_stands: bool = False

    canasta_size: int
    canastas_close: bool = False
    # Whether a finished canasta with no wild card refuses one.
    clean_stays_clean: bool = False
    wild_limit: int | None = None
    wild_mix: WildMix = "any"
    wild_melds: bool = False
    # The ranks that take no wilds, and the kind of canasta that each makes.
    pure_ranks: Mapping[int, str]
    # For a pure rank that takes wilds later on, how many canastas of it a side must close first.
    pure_until: Mapping[int, int] = field(default_factory=dict)
    black_threes: Literal["ordinary", "block", "never"]

    minimums: tuple[int, ...]
    thresholds: tuple[int, ...]
    minimum_by_round: bool = False

    pair_needed: PairNeeded
    # The cards that freeze a pile, where piles freeze.
    freezing: frozenset[Card] = WILDS
    one_card_take: bool = True
    # Whether a wild card on top can be taken, and the most cards that a take brings, with the top one.
    wild_take: bool = False
    take_limit: int | None = None
    # A turn that would start with fewer cards in the stock ends the round.
    least_stock: int

    # How many canastas of each kind a side needs to go out.
    goals: Mapping[str, int]
    ask_partner: bool
    partners_in_foot: bool = False
    last_discard: bool = False
    play_on: bool = False

    values: Mapping[int, int]
    lowest_high_card: int = SEVEN + 1
    canasta_points: Mapping[str, int]
    going_out_bonus: int
    concealed_bonus: int = 0
    # The bonus for cutting exactly the cards of a deal. Only the score pad uses it.
    cut_bonus: int = 0
    red_three_points: int
    # How many red threes make a set (0 if none do), and what a set scores.
    red_three_set: tuple[int, int] = (0, 0)
    red_threes_need_opening: bool = False
    # What a red and a black three cost when left over, if not their card value.
    three_penalties: tuple[int, int] | None = None
    target: int | None = None
    rounds: int | None = None

    @property
    def kinds(self) -> tuple[str, ...]:
        """The kinds of canasta that the game has."""
        return tuple(self.canasta_points)

    @property
    def last_step(self) -> int:
        """The number of rounds in a match or, if that is not fixed, the last round at which the minimum can change."""
        return self.rounds or len(self.minimums)

    def points(self, cards: Heap) -> int:
        total, values = 0, self.values
        for card in cards:
            total += values[card.rank]
        return total

    def minimum(self, total: int, round_number: int) -> int:
        """What a side's first melds must be worth. The last minimum serves for every later step."""
        step = round_number - 1 if self.minimum_by_round else bisect_right(self.thresholds, total)
        return self.minimums[min(step, len(self.minimums) - 1)]


def card_values(
    joker: int = 50, two: int = 20, ace: int = 20, high: int = 10, low: int = 5, lowest_high: int = SEVEN + 1
) -> dict[int, int]:
    return {rank: low if rank < lowest_high else high for rank in range(THREE, KING + 1)} | {
        JOKER: joker,
        WILD: two,
        ACE: ace,
    }


@dataclass(frozen=True, kw_only=True)
class MeldRules(RuleSet):
    """What the rule sets have in common. Partners sit as far apart as they can."""

    opening_minimums: tuple[int, ...]
    opening_thresholds: tuple[int, ...]
    take_pair: bool
    frozen_pile: bool

    @cached_property
    def __settings__(self) -> Settings:
        return self._work_out_settings()

    def _work_out_settings(self) -> Settings:
        raise NotImplementedError

    @property
    def sides(self) -> int:
        return self.players // self._team_size

    @property
    def _team_size(self) -> int:
        raise NotImplementedError

    @property
    def _pair_needed(self) -> PairNeeded:
        return "always" if self.take_pair else "frozen" if self.frozen_pile else "never"

    def _opening_clashes(self, also: Sequence[str] = ()) -> Iterator[HouseRuleError]:
        """Errors in the opening minimums. `also` names the field, if any, that makes them go by the total."""
        minimums, thresholds = FieldName("opening_minimums"), FieldName("opening_thresholds")
        given, steps = len(self.opening_minimums), len(self.opening_thresholds) + 1
        if not given:
            yield HouseRuleError(NO_MINIMUM, minimums=minimums)
        if any(low >= high for low, high in pairwise(self.opening_thresholds)):
            yield HouseRuleError(NOT_RISING, thresholds=thresholds)
        if given not in (0, 1, steps) and not settings_of(self).minimum_by_round:
            yield HouseRuleError(
                UNEVEN_STEPS,
                also,
                thresholds=thresholds,
                minimums=minimums,
                steps=steps,
                given=given,
                wanted=given - 1,
                listed=steps - 1,
            )


def settings_of(rules: MeldRules) -> Settings:
    return rules.__settings__
