"""A game's whole record, hidden cards included. Users get it only behind `Game`; other packages use `record_of`."""

import secrets
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from kingswidget.engine import judge
from kingswidget.engine.cards import Card, Heap, reshuffled, shuffled
from kingswidget.engine.definition import definition_of
from kingswidget.engine.entry import Entry
from kingswidget.engine.errors import InputError, whole_number
from kingswidget.engine.moves import Advice, Events, Move
from kingswidget.engine.players import Player
from kingswidget.engine.position import FINISHED, Position
from kingswidget.engine.rules import Explanation, IllegalMoveError, RuleSet
from kingswidget.engine.step import Step

LARGEST_SEED = 2**64 - 1


class Record:
    """The rules, the deals and the moves. It begins with a deal, or else at a written `start` or a ready `position`."""

    # A host that moves on a thread of its own puts a real lock here. `Game` holds it while it uses the record.
    lock: AbstractContextManager[object] = nullcontext()

    def __init__(
        self,
        rules: RuleSet,
        seed: int | None,
        start: object = None,
        deals: dict[int, Heap] | None = None,
        *,
        position: Position | None = None,
    ) -> None:
        self.definition = definition_of(rules)
        self.rules = rules
        self.seed = secrets.randbits(48) if seed is None else whole_number("seed", seed, -LARGEST_SEED, LARGEST_SEED)
        self.deals = dict(deals or {})
        self.dealt_first = start is None and position is None
        events: Events = ()
        if start is not None:
            position = self.definition.read(rules, start, self.seed)
        elif position is None:
            position, events = self.deal(1, (0,) * rules.sides)
        self.position: Position = position
        # The first entry is the opening deal or the written position. Nobody played it, so it is not history.
        self.entries = [Entry(rules.players - 1, self.definition.parse("deal"), events, position)]
        self.history: list[Step] = []
        # What each move that was played as `Advice` came with, by its place in `entries`. A save does not keep it.
        self.advice: dict[int, Advice] = {}
        # The positions at which a move goes by a ruling that has been corrected since, by that move's place.
        self.former: dict[int, Position] = {}
        self.rounds = [self.definition.score(position)] if position.phase in FINISHED else []
        # Who sat where, if the game came from a save that says.
        self.players: tuple[Player, ...] | None = None
        # Goes up with every move and every undo, and the watchers are then called.
        self.revision = 0
        self.watchers: list[Callable[[], None]] = []
        self.refusal_watchers: list[Callable[[Explanation], None]] = []
        # The last position whose moves were listed, and those moves.
        self._listed_at: Position | None = None
        self._listed: tuple[Move, ...] = ()

    def deal(self, number: int, scores: tuple[int, ...]) -> tuple[Position, Events]:
        """How a round begins. Nothing is played."""
        if number not in self.deals:
            self.deals[number] = shuffled(self.definition.deck(self.rules), self.seed, number)
        return self.definition.deal(self.rules, self.deals[number], number, scores)

    def _shuffle(self, cards: Iterable[Card]) -> Heap:
        return reshuffled(cards, self.seed, len(self.entries))

    def read(self, move: object) -> Move:
        return judge.read(self.definition, move)

    def legal_moves(self) -> tuple[Move, ...]:
        self._listed = judge.legal_moves(self.definition, self.position)
        self._listed_at = self.position
        return self._listed

    def play(self, written: object) -> Step:
        # Simulations spend their time here, so the usual move, which is text, skips a call.
        move = self.definition.parse(written) if isinstance(written, str) else self.read(written)
        before = self.position
        # A move that this very position has listed has passed the checks already.
        listed = self._listed_at is before and move in self._listed
        move = move if listed else self.definition.as_listed(before, move)
        if not listed and (refusal := judge.why_not(self.definition, before, move)):
            self.tell_of(refusal)
            raise IllegalMoveError(refusal)
        if before.phase == "scored":
            after, events = self.deal(before.round + 1, before.scores)
        elif self.former.get(len(self.entries)) == before and (then := self.definition.formerly(before, move)):
            after, events = then
        else:
            after, events = self.definition.apply(before, move, self._shuffle)
        if after.phase in FINISHED:
            self.rounds.append(self.definition.score(after))
        if isinstance(written, Advice):
            self.advice[len(self.entries)] = written
        self.entries.append(entry := Entry(before.turn, move, events, after))
        self.history.append(step := Step(entry))
        self._move_to(after)
        return step

    def extend(self, entries: Iterable[Entry]) -> None:
        """Add moves that have been checked and applied already, as a search's have."""
        for entry in entries:
            if entry.after.phase in FINISHED:
                self.rounds.append(self.definition.score(entry.after))
            self.entries.append(entry)
            self.history.append(Step(entry))
        self._move_to(self.entries[-1].after)

    def play_as_before(self, written: object) -> Step:
        """Replay a move from an older save. It keeps its outcome, even after an undo, so a walkthrough shows it too."""
        if self.definition.formerly(self.position, self.read(written)):
            self.former = self.former | {len(self.entries): self.position}
        return self.play(written)

    @property
    def played_as_before(self) -> list[int]:
        """The number of each move, from 1, that went by a former ruling."""
        return [
            place
            for place, at in self.former.items()
            if place < len(self.entries) and self.entries[place - 1].after == at
        ]

    def undo(self) -> Step:
        if not self.history:
            raise InputError("There is no move to undo.")
        if self.position.phase in FINISHED:
            self.rounds.pop()
        self.entries.pop()
        self.advice.pop(len(self.entries), None)
        step = self.history.pop()
        self._move_to(self.entries[-1].after)
        return step

    def tell_of(self, refusal: Explanation) -> None:
        for watcher in self.refusal_watchers[:]:
            watcher(refusal)

    def become(self, other: "Record") -> None:
        """Take on another game's cards and moves. Whoever holds or watches this one goes on doing so."""
        ours = {name: vars(self)[name] for name in ("watchers", "refusal_watchers", "revision")}
        vars(self).update(other.__getstate__() | ours)
        self._move_to(self.position)

    def _move_to(self, position: Position) -> None:
        self.position = position
        self.revision += 1
        for watcher in self.watchers[:]:
            watcher()

    def __getstate__(self) -> dict[str, Any]:
        # A copy shares no list with its original, and no table follows it.
        own = {"entries": self.entries[:], "history": self.history[:], "rounds": self.rounds[:]}
        state = self.__dict__ | own | {"deals": self.deals.copy(), "advice": self.advice.copy()}
        state.pop("lock", None)
        return state | {"watchers": [], "refusal_watchers": []}
