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
from kingswidget.games.melds.teaching.goals import hands_over_pile
from kingswidget.games.melds.written import write
from kingswidget.teaching.plan import Plan
from kingswidget.teaching.practice import reviewed

T = TypeVar("T")
SMALLEST_GIFT = 4
"""A pile with fewer cards than this, the discard among them, is no great loss."""


class MissLesson(NamedTuple):
    title: str
    say: str
    goal: str
    teaches: str
    success: str


# The worst comes first.
MISSES = {
    "out": MissLesson(
        "Turn {turn}: a way out with the {name}",
        "You could have gone out here. Start with the {name}, and find the way.",
        "go out",
        "going-out",
        "You went out! Check for a way out each time your hand is small.",
    ),
    "canasta": MissLesson(
        "Turn {turn}: a {noun} with the {name}",
        "You could have made a {noun} here, with the {name}. Make it now.",
        "make a canasta",
        "canasta",
        "That {noun} earns a bonus. Count each meld before you end your turn.",
    ),
    "open": MissLesson(
        "Turn {turn}: an opening with the {name}",
        "You had the points to open here. Open now, and use the {name}.",
        "open",
        "opening",
        "Now your side can start on its {noun}s.",
    ),
    "take": MissLesson(
        "Turn {turn}: the pile with the {name} on top",
        "You left the pile here, but it was worth taking. Take it, and meld the {name}.",
        "take the pile",
        "take-pile",
        "Look at the top of the pile before you draw.",
    ),
    "gift": MissLesson(
        "Turn {turn}: the {name} gave the pile away",
        "The next player had a meld for the {name}, and so could take the pile. Find a safer discard.",
        "discard safely",
        "discard",
        "Look at the next player's melds before you discard.",
    ),
    "knee": MissLesson(
        "Turn {turn}: a way to your knee with the {name}",
        "You could have picked up your knee here. Start with the {name}.",
        "pick up the knee",
        "knee",
        "Now you have new cards to play in the same turn.",
    ),
    "foot": MissLesson(
        "Turn {turn}: a way to your foot with the {name}",
        "You could have picked up your foot here. Start with the {name}.",
        "pick up the foot",
        "foot",
        "Now you have new cards to play in the same turn.",
    ),
    "ask": MissLesson(
        "Turn {turn}: time to ask, with the {name} in hand",
        "You had the cards to go out here. Ask your partner first.",
        "ask",
        "ask",
        "If your partner says yes, you go out.",
    ),
    "wild": MissLesson(
        "Turn {turn}: you let the {name} go",
        "You threw away a wild card here. Keep the {name}, and discard some other card.",
        "discard; keep {held}",
        "wild-cards",
        "A wild card can finish a {noun}, so it is worth keeping.",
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


def review(game: Game, seat: int) -> list[Plan]:
    found = sorted(_misses(game, seat), key=lambda miss: (list(MISSES).index(miss.kind), -_size(miss), miss.turn))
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

    worst = reviewed(sorted(turns.values(), key=times_told), lambda miss: (list(MISSES).index(miss.kind), miss.turn))
    return [_plan(miss, seat) for miss in worst]


def _size(miss: Miss) -> int:
    return len(miss.position.discard) if miss.kind in ("take", "gift") else 0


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
                    yield Miss(kind, turn, card, position, hinted[:needed], played)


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
    said = {"turn": miss.turn, "name": miss.card.name, "noun": position.settings.noun}
    # A lesson's turn ends when the player asks.
    asked = len(list(takewhile(lambda entry: entry.move != "ask", miss.played)))
    return Plan(
        f"review-{position.round}-{miss.turn}",
        kind.title.format_map(said),
        write(_seen_from(position, seat)),
        teaches=kind.teaches,
        say=kind.say.format_map(said),
        goal=kind.goal.format(held=" ".join(by_rank(position.hand).get(miss.card.rank, ()))),
        solution=";".join(entry.move for entry in miss.hinted),
        wrong=";".join(entry.move for entry in miss.played[: asked + 1]),
        success=kind.success.format_map(said),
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
