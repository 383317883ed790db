"""What the engine needs to know of a game. Each game's folder fills in one `Definition`."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple, NoReturn, TypeVar

from kingswidget.engine.cards import DECK, Card, Cards, Heap, Shuffle, as_cards
from kingswidget.engine.commentary import Commentary
from kingswidget.engine.errors import InputError
from kingswidget.engine.glossary import Glossary
from kingswidget.engine.hands_picture import draw_hands
from kingswidget.engine.house_rules import Remark
from kingswidget.engine.moves import Advice, Event, Events, Move, Offer, spelt_out
from kingswidget.engine.naming import pile_title
from kingswidget.engine.picture import PLAIN_MARGIN, PLAIN_NOTICE, PLAIN_ROOM, PLAIN_WIDTH, Drawing, Picture
from kingswidget.engine.position import Position
from kingswidget.engine.rules import Clause, Explanation, Fault, RuleSet
from kingswidget.engine.scores import Round
from kingswidget.engine.spec import games, spec_of
from kingswidget.engine.view import Engine, View, seen_in
from kingswidget.engine.words import NO_POSITIONS, pile_label, seat_names
from kingswidget.words import Language, Words, joined

R = TypeVar("R", bound=RuleSet)
P = TypeVar("P", bound=Position)
M = TypeVar("M", bound=Move)


class Redeal(NamedTuple, Generic[P, M]):
    """What "Was it luck?" needs in order to play a deal again with the hidden cards elsewhere."""

    # A fair and very quick player, who is given a masked position.
    choose: Callable[[P], M]
    # The same position with other hands, stock, turn and totals.
    rearranged: Callable[[P, tuple[Heap, ...], Heap, int, tuple[int, ...]], P]


class PlainView(View):
    """The view of a game that has no class of its own for one."""

    @property
    def piles(self) -> dict[str, Cards]:
        """Each pile by name, from its bottom card to its top card."""
        return {name: as_cards(pile) for name, pile in definition_of(self.rules).piles(seen_in(self)).items()}


def _plain_picture(seen: Position, language: Language) -> Drawing:
    definition, picture = definition_of(seen.rules), Picture(language)
    piles = {"stock": seen.stock, **definition.piles(seen)}
    names = seat_names(seen.rules.players)
    labelled = [(pile_label(pile_title(name, names), len(cards)), cards) for name, cards in piles.items()]
    y = picture.piles(labelled, PLAIN_MARGIN, PLAIN_MARGIN, PLAIN_ROOM)
    if notice := definition.notice(seen):
        picture.text(notice, PLAIN_MARGIN, y)
        y += PLAIN_NOTICE
    title = joined(". ", [definition.title, *(label for label, _ in labelled)])
    return picture.finish(title, PLAIN_WIDTH, draw_hands(picture, seen, PLAIN_MARGIN, y, PLAIN_ROOM))


def _no_positions(rules: RuleSet, *_: object) -> NoReturn:
    raise InputError(NO_POSITIONS.format(game=definition_of(rules).title))


@dataclass(frozen=True, kw_only=True)
class Definition(Generic[R, P, M]):
    """A game, as pure functions. The parts with no default are the game itself.

    The engine itself handles `deal` and the phases between rounds, under the rule ids "next-round", "score" and
    "match", which every rule book has. Words, bots and pictures are given only positions that `mask` has made, and
    `moves` and `check` must give the same answer for the mask of the seat on turn as for the whole position.
    """

    title: Words
    rulebook: Callable[[R], Sequence[Clause]]
    # Warnings of house rules that are allowed, but under which a round or a match cannot go as it should.
    cautions: Callable[[R], Iterable[Remark]] = lambda _: ()

    deck: Callable[[R], Heap] = lambda _: DECK
    # From the rules, the shuffled deck, the round's number and the totals so far.
    deal: Callable[[R, Heap, int, tuple[int, ...]], tuple[P, Events]]
    parse: Callable[[str], M]
    # The usual spelling of a parsed move, for a game that can tell only from the position.
    as_listed: Callable[[P, M], M] = lambda _, move: move
    moves: Callable[[P], tuple[M, ...]]
    check: Callable[[P, M], Fault | None]
    # The shuffle follows from the game's seed and the move's number. No position holds the seed, so no view can.
    apply: Callable[[P, M, Shuffle], tuple[P, Events]]
    # What a move did in saves of formats 1 and 2, if a ruling has been corrected since and that differs.
    formerly: Callable[[P, M], tuple[P, Events] | None] = lambda *_: None
    score: Callable[[P], Round]
    highest_wins: Callable[[R], bool]

    # The position with each card that a seat (or an onlooker, None) may not see turned face down.
    mask: Callable[[P, int | None], P]
    # Cards that never stay in a hand, so that `View.sample` deals them only to other hidden places.
    never_held: Callable[[R], Collection[Card]] = lambda _: ()
    # A sentence that refuses `View.sample`, for a game that hides more than cards.
    why_no_sample: Callable[[R], str] = lambda _: ""
    view: Callable[[P, int, Engine], View] = PlainView
    # From the rules, a written position, and the seed that shuffles a stock which was left out.
    read: Callable[[R, object, int], P] = _no_positions
    write: Callable[[P], dict[str, Any]] = lambda position: _no_positions(position.rules)
    # For a game whose code may be edited: text by which a save can tell that its moves no longer lead where they did.
    fingerprint: Callable[[P], str] | None = None

    # For the plain table, view and picture: every pile but the stock, by the name that events and offers use.
    piles: Callable[[P], Mapping[str, Heap]] = lambda _: {}
    # What the seat on turn can try at the plain table. A legal move that is not among them gets a button.
    offers: Callable[[P], Iterable[Offer]] = lambda _: ()
    # A sentence on the plain felt for what no card shows, such as the suit that was named.
    notice: Callable[[P], Words] = lambda _: ""
    # A move in a few words, for a button with no label and for the advice of a game with no bots.
    describe: Callable[[str], Words] = spelt_out

    refusal: Callable[[P, M, Fault], Explanation]
    # From the rules, an event and the name of each seat. No words means nothing worth telling.
    narrate: Callable[[R, Event, Sequence[Words]], Words]
    commentary: Commentary[R] = field(default_factory=Commentary)
    glossary: Callable[[R], Glossary] = lambda _: {}
    picture: Callable[[P, Language], Drawing] = _plain_picture
    # By level. With none, the computer makes any legal move.
    bots: Mapping[str, Callable[[P, Random], Advice]] = field(default_factory=dict)
    redeal: Redeal[P, M] | None = None

    def best(self, rules: R, scores: Sequence[int]) -> int:
        """The winning score among these."""
        return max(scores) if self.highest_wins(rules) else min(scores)

    def __reduce__(self) -> tuple[Callable[[str], "AnyDefinition"], tuple[str]]:
        # Copies of a game, in this process or another, share the one definition.
        return _named, (next(name for name, spec in games().items() if spec.definition is self),)


AnyDefinition = Definition[Any, Any, Any]


def _named(name: str) -> AnyDefinition:
    definition: AnyDefinition = games()[name].definition
    return definition


def definition_of(rules: object) -> AnyDefinition:
    definition: AnyDefinition = spec_of(rules).definition
    return definition
