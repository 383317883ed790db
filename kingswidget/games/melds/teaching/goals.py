"""The meld games' goals. They look at ranks and results, never at suits or at how cards were grouped."""

from collections.abc import Hashable, Iterable, Iterator
from functools import partial
from operator import attrgetter

from kingswidget.engine.cards import Card
from kingswidget.games.melds import checks
from kingswidget.games.melds.moves import TAKE
from kingswidget.games.melds.phrases import canasta_name
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import stack_of
from kingswidget.games.melds.settings import MeldRules, Settings, settings_of
from kingswidget.games.melds.shapes import meld_kind
from kingswidget.games.melds.teaching.shorthand import samples
from kingswidget.teaching.attempt import LEARNER, Attempt
from kingswidget.teaching.goals import COMMON, Aim, Vocabulary, did

TO_OPEN = "Lay down your side's first melds, with enough points to open."
TO_FREEZE = "Discard a card that freezes the pile."
TO_BLOCK = "Discard a card that keeps the next player from taking the pile."
TO_ASK = "Ask your partner if you may go out."
TO_SAY = {"yes": "Tell your partner that they may go out.", "no": "Tell your partner not to go out yet."}
TO_CONCEAL = "Go out concealed: get rid of your whole hand in one turn, with no melds of yours laid before."
MAKE = "Make a {canasta}"
# Families use either word, whichever game they play.
NOUNS = ("canasta", "book")
GO_OUT = COMMON[0]
TAKE_THE_PILE = Aim(
    "take the pile", "Take the pile", did("take"), instruction="Take the discard pile, and meld its top card."
)
FINISH_A_MELD = did("canasta")


def _melded(attempt: Attempt) -> list[Card]:
    return [card for event in attempt.own if event.target.startswith("meld") for card in event.cards]


def _discarded(attempt: Attempt) -> list[Card]:
    return [card for event in attempt.own if event.kind == "discard" for card in event.cards]


DISCARD_CARDS = Aim("discard CARDS", "Discard: {cards}", _discarded)


def hands_over_pile(after: MeldPosition, side: int) -> bool:
    """After a discard by this side: can a rival take the pile with no card from their hand, as all can see?"""
    return after.phase == "draw" and after.side != side and not checks.check(after, TAKE)


def _discarded_safely(attempt: Attempt) -> bool:
    just_now = bool(_discarded(attempt)) and not attempt.replies
    return just_now and not hands_over_pile(attempt.position, LEARNER)


def _made(kind: str, attempt: Attempt) -> int:
    finished = (event.about for event in attempt.own if event.kind == "canasta")
    return sum(meld_kind(attempt.position.settings, meld) == kind for meld in finished)


def _canastas(settings: Settings) -> Iterator[Aim]:
    any_kind = tuple(f"make a {noun}" for noun in NOUNS)
    yield Aim(f"make a {settings.noun}", MAKE.format(canasta=settings.noun), FINISH_A_MELD, any_kind)
    for kind in settings.kinds:
        name = canasta_name(settings, kind)
        also = tuple(f"make a {word} {noun}" for word in (kind, settings.kind_names[kind]) for noun in NOUNS)
        yield Aim(f"make a {name}", MAKE.format(canasta=name), partial(_made, kind), also)


def vocabulary(rules: MeldRules) -> Vocabulary:
    settings = settings_of(rules)
    safely = Aim("discard safely", "Discard, and keep the pile off their melds", _discarded_safely)
    aims = (
        Aim("open", "Open", did("open"), instruction=TO_OPEN, title="Make your first melds"),
        TAKE_THE_PILE,
        *_canastas(settings),
        Aim("pick up the knee", "Pick up the knee", did("knee")),
        Aim("pick up the foot", "Pick up the foot", did("foot")),
        Aim("empty the hand", "Empty the hand", lambda attempt: not attempt.hand),
        Aim("meld CARDS", "Meld: {cards}", _melded),
        Aim("meld a card", "Meld any cards", lambda attempt: len(_melded(attempt)), ("meld",)),
        DISCARD_CARDS,
        Aim("discard", "Discard any card", did("discard"), ("discard a card",)),
        *[safely] * (settings.pair_needed != "always"),
        Aim("freeze the pile", "Freeze the pile", did("freeze"), instruction=TO_FREEZE),
        Aim("block the pile", "Block the pile", did("block"), instruction=TO_BLOCK),
        Aim("get a red three", "Get a red three", did("red-three")),
        Aim("ask", "Ask to go out", did("ask"), ("ask to go out",), TO_ASK),
        Aim("say yes", "Say yes", did("yes"), instruction=TO_SAY["yes"]),
        Aim("say no", "Say no", did("no"), instruction=TO_SAY["no"]),
        Aim("go out concealed", "Go out with a concealed hand", did("out-concealed"), instruction=TO_CONCEAL),
    )
    return Vocabulary((GO_OUT, *aims, *COMMON[1:]), samples, attrgetter("rank") if settings.laid_threes else stack_of)


def _ranks(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(sorted(map(stack_of, cards)))


def key(attempt: Attempt) -> Hashable:
    """All that a turn can change and a goal can depend on."""
    it: MeldPosition = attempt.position
    cards = _ranks(attempt.hand), tuple(sorted(map(_ranks, it.melds[LEARNER]))), _ranks(it.discard[-1:])
    return cards, it.turn, it.phase, it.laid, it.concealed_melds
