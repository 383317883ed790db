"""What a seat missed in the last finished round, each as a lesson that starts at that moment.

A miss is something that the hints would have gained in a turn and the player did not. Its cure is those same hints,
so the two cannot disagree.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import Any, NamedTuple, TypeVar

from kingswidget.engine.cards import Card
from kingswidget.engine.entry import Entry
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.moves import Event
from kingswidget.games.melds.moves import parse
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import WILDS, by_rank
from kingswidget.games.melds.teaching.costs import Cost, cost
from kingswidget.games.melds.teaching.goals import hands_over_pile
from kingswidget.games.melds.written import write
from kingswidget.teaching.plan import Plan
from kingswidget.teaching.practice import MOST_REVIEWED
from kingswidget.words import Message, msg

T = TypeVar("T")
SMALLEST_GIFT = 4
"""A pile with fewer cards than this, the discard among them, is no great loss."""


class MissLesson(NamedTuple):
    title: Message
    say: Message
    goal: str
    teaches: str
    success: Message


# Of two that cost the same, the earlier here is told first.
MISSES = {
    "out": MissLesson(
        msg("Turn {turn}: a way out with the {card}"),
        msg("You could have gone out here. Start with the {card}, and find the way."),
        "go out",
        "going-out",
        msg("You went out! Check for a way out each time your hand is small."),
    ),
    "canasta": MissLesson(
        msg("Turn {turn}: {noun, a} with the {card}"),
        msg("You could have made {noun, a} here, with the {card}. Make it now."),
        "make a canasta",
        "canasta",
        msg("That {noun} earns a bonus. Count each <meld>meld</meld> before you end your turn."),
    ),
    "open": MissLesson(
        msg("Turn {turn}: an opening with the {card}"),
        msg("You had the points to open here. Open now, and use the {card}."),
        "open",
        "opening",
        msg("Now your <side>side</side> can start on its {noun, many}."),
    ),
    "take": MissLesson(
        msg("Turn {turn}: the pile with the {card} on top"),
        msg("You left the <pile>pile</pile> here, but it was worth taking. Take it, and <meld>meld</meld> the {card}."),
        "take the pile",
        "take-pile",
        msg("Look at the top of the <pile>pile</pile> before you draw."),
    ),
    "gift": MissLesson(
        msg("Turn {turn}: the {card} gave the pile away"),
        msg(
            "The next player had a <meld>meld</meld> for the {card}, and so could take the <pile>pile</pile>. "
            "Find a safer <discard>discard</discard>."
        ),
        "discard safely",
        "discard",
        msg("Look at the next player's <meld>melds</meld> before you <discard>discard</discard>."),
    ),
    "knee": MissLesson(
        msg("Turn {turn}: a way to your knee with the {card}"),
        msg("You could have picked up your <knee>knee</knee> here. Start with the {card}."),
        "pick up the knee",
        "knee",
        msg("Now you have new cards to play in the same turn."),
    ),
    "foot": MissLesson(
        msg("Turn {turn}: a way to your foot with the {card}"),
        msg("You could have picked up your <foot>foot</foot> here. Start with the {card}."),
        "pick up the foot",
        "foot",
        msg("Now you have new cards to play in the same turn."),
    ),
    "ask": MissLesson(
        msg("Turn {turn}: time to ask, with the {card} in hand"),
        msg("You had the cards to <go_out>go out</go_out> here. Ask your partner first."),
        "ask",
        "ask",
        msg("If your partner says yes, you <go_out>go out</go_out>."),
    ),
    "wild": MissLesson(
        msg("Turn {turn}: you let the {card} go"),
        msg(
            "You threw away a <wild_card>wild card</wild_card> here. "
            "Keep the {card}, and <discard>discard</discard> some other card."
        ),
        "discard; keep {held}",
        "wild-cards",
        msg("A <wild_card>wild card</wild_card> can finish {noun, a}, so it is worth keeping."),
    ),
}
_GAINS = {"out-concealed": "out"}


class Miss(NamedTuple):
    kind: str
    turn: int
    card: Card
    position: MeldPosition
    # From there on: what the hints play, and what the player did.
    hinted: Sequence[Entry]
    played: Sequence[Entry]
    cost: Cost


def review(game: Game, seat: int) -> list[Plan]:
    found = sorted(_misses(game, seat), key=_worst_first)
    # A turn is shown once, and so is a play that is overlooked turn after turn.
    turns: dict[int, Miss] = {}
    plays: set[tuple[str, int]] = set()
    for miss in found:
        play = miss.kind, miss.card.rank * (miss.kind in ("canasta", "take", "gift"))
        if play not in plays:
            turns.setdefault(miss.turn, miss)
        plays.add(play)
    # Each kind of miss is told before any is told twice.
    told: Counter[str] = Counter()

    def times_told(miss: Miss) -> int:
        told[miss.kind] += 1
        return told[miss.kind]

    worst = sorted(turns.values(), key=times_told)[:MOST_REVIEWED]
    return [_plan(miss, seat) for miss in sorted(worst, key=_worst_first)]


def _worst_first(miss: Miss) -> tuple[bool, int, int, int]:
    return not miss.cost.for_good, -miss.cost.points, list(MISSES).index(miss.kind), miss.turn


def _misses(game: Game, seat: int) -> Iterator[Miss]:
    """It goes back through a copy of the game, so a gain is found at the last moment that it could be had."""
    if not game.rounds:
        return
    entries, number, past = record_of(game).entries, game.rounds[-1].number, game.copy()
    turns: list[list[int]] = []
    for made, (last, entry) in enumerate(pairwise(entries)):
        if entry.seat == seat and last.after.round == number and last.after.phase in ("draw", "play"):
            if last.after.phase == "draw" or not turns:
                turns.append([])
            turns[-1].append(made)
    for turn, moments in reversed(list(enumerate(turns, 1))):
        lost = set[str]()
        for place, made in reversed(list(enumerate(moments))):
            while len(past.history) > made:
                past.undo()
            position: Any = record_of(past).position
            played = [entries[each + 1] for each in moments[place:]]
            hinted = _hints(past, played[0])
            for kind, card, needed in _shortfalls(position, hinted, played) if hinted else ():
                if kind not in lost:
                    lost.add(kind)
                    rest = [entry for entry in entries[made + 1 :] if entry.after.round == number]
                    cure = hinted[:needed]
                    yield Miss(kind, turn, card, position, cure, played, cost(kind, position, cure, rest))


def _hints(game: Game, instead_of: Entry) -> list[Entry]:
    """Play on by the hints, or not at all if they begin as the player did.

    It stops once a hidden card has come to light, as the player could not have known what follows.
    """
    record, hint = record_of(game), game.hint()
    line: list[Entry] = []
    while line or hint.move != instead_of.move:
        game.play(hint)
        line.append(record.entries[-1])
        if game.turn != instead_of.seat or game.phase != "play" or any(event.private for event in line[-1].events):
            break
        hint = game.hint()
    return line


def _events(entry: Entry) -> dict[str, Event]:
    """What a move gained for its player."""
    return {_GAINS.get(event.kind, event.kind): event for event in entry.events if event.seat == entry.seat}


def _shortfalls(position: MeldPosition, hinted: list[Entry], played: list[Entry]) -> Iterator[tuple[str, Card, int]]:
    """Each kind of miss, the card that it is about, and how many of the hints it takes to put it right."""
    done = {kind for entry in played for kind in _events(entry)}
    if "out" in done:
        return
    taking = position.discard[-1:] * (parse(hinted[0].move).verb == "take")
    first = (taking + parse(hinted[0].move).cards + position.hand)[0]
    for needed, entry in enumerate(hinted, 1):
        for kind, event in _events(entry).items():
            # What a take leads to is told as the take, unless that is going out.
            if kind in MISSES and kind not in done and (not taking or kind in ("take", "out")):
                done.add(kind)
                laid = [card for card in parse(entry.move).cards if card in event.about]
                yield kind, laid[0] if laid else first, needed
    ours, theirs = _events(hinted[-1]), _events(played[-1])
    if len(played) == 1 and "discard" in ours and "discard" in theirs:
        card, side = theirs["discard"].cards[0], position.side
        if len(position.discard) + 1 >= SMALLEST_GIFT and _gives(played[-1], side) and not _gives(hinted[-1], side):
            yield "gift", card, len(hinted)
        if card in WILDS and all(card.rank != it.rank for entry in hinted for it in parse(entry.move).cards):
            yield "wild", card, len(hinted)


def _gives(discard: Entry, side: int) -> bool:
    after: Any = discard.after
    return hands_over_pile(after, side)


def _plan(miss: Miss, seat: int) -> Plan:
    kind, position = MISSES[miss.kind], miss.position
    said = {"turn": miss.turn, "card": miss.card, "noun": position.settings.noun}
    # A lesson's turn ends when the player asks.
    asked = len(list(takewhile(lambda entry: entry.move != "ask", miss.played)))
    return Plan(
        f"review-{position.round}-{miss.turn}",
        kind.title(**said),
        write(_seen_from(position, seat)),
        teaches=kind.teaches,
        say=kind.say(**said),
        goal=kind.goal.format(held=" ".join(by_rank(position.hand).get(miss.card.rank, ()))),
        solution=";".join(entry.move for entry in miss.hinted),
        wrong=";".join(entry.move for entry in miss.played[: asked + 1]),
        success=kind.success(**said),
    )


def _seen_from(position: MeldPosition, seat: int) -> MeldPosition:
    """The same table, turned so that this seat and its side come first."""

    def turned(each: tuple[T, ...]) -> tuple[T, ...]:
        return each[seat % len(each) :] + each[: seat % len(each)]

    return position._replace(
        hands=turned(position.hands),
        melds=turned(position.melds),
        red_threes=turned(position.red_threes),
        reserves=turned(position.reserves),
        scores=turned(position.scores),
        melded=turned(position.melded),
        turn=0,
        went_out=None if position.went_out is None else (position.went_out - seat) % len(position.hands),
    )
