"""The meld games' goals. They look at ranks and results, never at suits or at how cards were grouped."""

from collections.abc import Hashable, Iterable, Iterator
from functools import partial
from operator import attrgetter

from kingswidget.engine.cards import Card
from kingswidget.games.melds import checks
from kingswidget.games.melds.moves import TAKE
from kingswidget.games.melds.nouns import BOOK
from kingswidget.games.melds.phrases import canasta_name
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import stack_of
from kingswidget.games.melds.settings import MeldRules, Settings, settings_of
from kingswidget.games.melds.shapes import meld_kind
from kingswidget.games.melds.teaching.shorthand import samples
from kingswidget.teaching.attempt import LEARNER, Attempt
from kingswidget.teaching.goals import COMMON, Aim, Vocabulary, did
from kingswidget.words import msg

TO_OPEN = msg("Lay down your side's first melds, with enough points to open.")
TO_FREEZE = msg("Discard a card that freezes the pile.")
TO_BLOCK = msg("Discard a card that keeps the next player from taking the pile.")
TO_ASK = msg("Ask your partner if you may go out.")
TO_SAY = {"yes": msg("Tell your partner that they may go out."), "no": msg("Tell your partner not to go out yet.")}
TO_CONCEAL = msg("Go out concealed: get rid of your whole hand in one turn, with no melds of yours laid before.")
MAKE = msg("Make {canasta, a}")
# Families use either word, whichever game they play.
NOUNS = ("canasta", "book")
SPELLINGS = {"canasta": {"clean": "natural", "dirty": "mixed"}, "book": {}}
"""How a goal spells a kind, where that is not its id. Course files hold these, so they never change."""
GO_OUT = COMMON[0]
TAKE_THE_PILE = Aim(
    "take the pile",
    msg("Take the pile", "a lesson's goal"),
    did("take"),
    instruction=msg("Take the discard pile, and meld its top card."),
)
FINISH_A_MELD = did("canasta")


def _melded(attempt: Attempt) -> list[Card]:
    return [card for event in attempt.own if event.target.startswith("meld") for card in event.cards]


def _discarded(attempt: Attempt) -> list[Card]:
    return [card for event in attempt.own if event.kind == "discard" for card in event.cards]


DISCARD_CARDS = Aim("discard CARDS", msg("Discard: {cards}"), _discarded)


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
    own = "book" if settings.noun == BOOK else "canasta"
    any_kind = tuple(f"make a {noun}" for noun in NOUNS)
    yield Aim(f"make a {own}", MAKE(canasta=settings.noun), FINISH_A_MELD, any_kind)
    for kind in settings.kinds:
        spelt = SPELLINGS[own].get(kind, kind)
        name = f"{own} of {kind}" if kind in settings.pure_ranks.values() else f"{spelt} {own}"
        also = tuple(f"make a {word} {noun}" for word in (kind, spelt) for noun in NOUNS)
        yield Aim(f"make a {name}", MAKE(canasta=canasta_name(settings, kind)), partial(_made, kind), also)


def vocabulary(rules: MeldRules) -> Vocabulary:
    settings = settings_of(rules)
    safely = Aim("discard safely", msg("Discard, and keep the pile off their melds"), _discarded_safely)
    aims = (
        Aim(
            "open",
            msg("Open", "to lay a side's first melds"),
            did("open"),
            instruction=TO_OPEN,
            title=msg("Make your first melds"),
        ),
        TAKE_THE_PILE,
        *_canastas(settings),
        Aim("pick up the knee", msg("Pick up the knee"), did("knee")),
        Aim("pick up the foot", msg("Pick up the foot"), did("foot")),
        Aim("empty the hand", msg("Empty the hand"), lambda attempt: not attempt.hand),
        Aim("meld CARDS", msg("Meld: {cards}"), _melded),
        Aim("meld a card", msg("Meld any cards"), lambda attempt: len(_melded(attempt)), ("meld",)),
        DISCARD_CARDS,
        Aim("discard", msg("Discard any card"), did("discard"), ("discard a card",)),
        *[safely] * (settings.pair_needed != "always"),
        Aim("freeze the pile", msg("Freeze the pile", "a lesson's goal"), did("freeze"), instruction=TO_FREEZE),
        Aim("block the pile", msg("Block the pile", "a lesson's goal"), did("block"), instruction=TO_BLOCK),
        Aim("get a red three", msg("Get a red three"), did("red-three")),
        Aim("ask", msg("Ask to go out", "a lesson's goal"), did("ask"), ("ask to go out",), TO_ASK),
        Aim("say yes", msg("Say yes"), did("yes"), instruction=TO_SAY["yes"]),
        Aim("say no", msg("Say no"), did("no"), instruction=TO_SAY["no"]),
        Aim("go out concealed", msg("Go out with a concealed hand"), did("out-concealed"), instruction=TO_CONCEAL),
    )
    return Vocabulary((GO_OUT, *aims, *COMMON[1:]), samples, attrgetter("rank") if settings.laid_threes else stack_of)


def _ranks(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(sorted(map(stack_of, cards)))


def key(attempt: Attempt) -> Hashable:
    """All that a turn can change and a goal can depend on."""
    it: MeldPosition = attempt.position
    cards = _ranks(attempt.hand), tuple(sorted(map(_ranks, it.melds[LEARNER]))), _ranks(it.discard[-1:])
    return cards, it.turn, it.phase, it.laid, it.concealed_melds
