"""A game's whole record, hidden cards included. Users get it only behind `Game`; other packages use `record_of`."""

import secrets
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any

from kingswidget.engine import judge
from kingswidget.engine.cards import Card, Heap, Shuffle, reshuffled, shuffled
from kingswidget.engine.definition import definition_of
from kingswidget.engine.entry import Entry
from kingswidget.engine.errors import InputError, whole_number
from kingswidget.engine.moves import Advice, Events, Move
from kingswidget.engine.players import Player
from kingswidget.engine.position import FINISHED, Position
from kingswidget.engine.rules import Explanation, IllegalMoveError, RuleSet
from kingswidget.engine.step import Step, step_of

LARGEST_SEED = 2**64 - 1
NO_LOCK = nullcontext()


class Record:
    """The rules, the deals and the moves. It begins with a deal, or else at a written `start` or a ready `position`.

    Until somebody asks for its past, it keeps only the moves, and replays them when asked. Simulations never ask, and
    a position kept for each move would cost them a third of their time, most of it in the garbage collector.
    """

    # A host that moves on a thread of its own puts a real lock here. `Game` holds it while it uses the record.
    lock: AbstractContextManager[object] = NO_LOCK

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
        self._entries = [Entry(rules.players - 1, self.definition.parse("deal"), events, position)]
        self._history: list[Step] = []
        # The place in `entries` of the move that is made next.
        self._place = 1
        # What each move that was played as `Advice` came with, by its place in `entries`. A save does not keep it.
        self.advice: dict[int, Advice] = {}
        # The positions at which a move goes by a ruling that has been corrected since, by that move's place.
        self.former: dict[int, Position] = {}
        # The moves since the last entry, or None if each move gets its entry at once.
        self._unkept: list[Move] | None = self._none_unkept()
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

    def _none_unkept(self) -> list[Move] | None:
        # A replay might lead elsewhere if the game's code has been edited, or a move went by a former ruling.
        return None if self.definition.fingerprint or self.former else []

    @property
    def entries(self) -> list[Entry]:
        self.keep_positions()
        return self._entries

    @property
    def history(self) -> list[Step]:
        self.keep_positions()
        return self._history

    def keep_positions(self) -> None:
        """Give every move its entry, now and from now on."""
        if (moves := self._unkept) is None:
            return
        entries = self._entries[:]
        for move in moves:
            before = entries[-1].after
            shuffle = partial(reshuffled, seed=self.seed, move_number=len(entries))
            after, events = self._outcome(before, move, shuffle)
            entries.append(Entry(before.turn, move, events, after))
        # Nothing changes until here, so that an interrupt leaves the record whole.
        history = self._history + [step_of(entry) for entry in entries[len(self._entries) :]]
        self._entries, self._history, self._unkept = entries, history, None

    def deal(self, number: int, scores: tuple[int, ...]) -> tuple[Position, Events]:
        """How a round begins. Nothing is played."""
        if number not in self.deals:
            self.deals[number] = shuffled(self.definition.deck(self.rules), self.seed, number)
        return self.definition.deal(self.rules, self.deals[number], number, scores)

    def _shuffle(self, cards: Iterable[Card]) -> Heap:
        return reshuffled(cards, self.seed, self._place)

    def read(self, move: object) -> Move:
        return judge.read(self.definition, move)

    def legal_moves(self) -> tuple[Move, ...]:
        position = self.position
        self._listed = listed = judge.legal_moves(self.definition, position)
        self._listed_at = position
        return listed

    def play(self, written: object, listed: tuple[Move, ...] = ()) -> Step:
        """`listed` is for moves that were listed at this position by another, such as a bot's view."""
        before = self.position
        # A move that this very position has listed has been read and checked already.
        for move in self._listed if self._listed_at is before else listed:
            if move is written:
                break
        else:
            move = self._allowed(written)
        after, events = (self.former and self._formerly(move)) or self._outcome(before, move, self._shuffle)
        if after.phase in FINISHED:
            self.rounds.append(self.definition.score(after))
        if move is not written and isinstance(written, Advice):
            self.advice[self._place] = written
        step = Step(before.turn, move, events, after)
        if self._unkept is None:
            self._entries.append(Entry(before.turn, move, events, after))
            self._history.append(step)
        else:
            self._unkept.append(move)
        self._place += 1
        self._move_to(after)
        return step

    def _outcome(self, before: Position, move: Move, shuffle: Shuffle) -> tuple[Position, Events]:
        if before.phase == "scored":
            return self.deal(before.round + 1, before.scores)
        return self.definition.apply(before, move, shuffle)

    def _allowed(self, written: object) -> Move:
        definition, position = self.definition, self.position
        move: Move = definition.as_listed(position, judge.read(definition, written))
        if refusal := judge.why_not(definition, position, move):
            self.tell_of(refusal)
            raise IllegalMoveError(refusal)
        return move

    def _formerly(self, move: Move) -> tuple[Position, Events] | None:
        is_old = self.former.get(self._place) == self.position
        return self.definition.formerly(self.position, move) if is_old else None

    def extend(self, entries: Iterable[Entry]) -> None:
        """Add moves that have been checked and applied already, as a search's have."""
        for entry in entries:
            if entry.after.phase in FINISHED:
                self.rounds.append(self.definition.score(entry.after))
            self.entries.append(entry)
            self.history.append(step_of(entry))
            self._place += 1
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
        self._place -= 1
        self.advice.pop(self._place, None)
        step = self.history.pop()
        self._move_to(self.entries[-1].after)
        return step

    def restart_with(self, entries: list[Entry]) -> None:
        """Put other entries in place of the last few, and forget all before them. The steps stay as they were told."""
        del self.history[: len(self.history) - len(entries) + 1]
        self._entries, self._place, self.position = entries, len(entries), entries[-1].after

    def tell_of(self, refusal: Explanation) -> None:
        for watcher in self.refusal_watchers[:]:
            watcher(refusal)

    def become(self, other: "Record") -> None:
        """Take on another game's cards and moves. Whoever holds or watches this one goes on doing so."""
        ours = {name: vars(self)[name] for name in ("watchers", "refusal_watchers", "revision")}
        vars(self).update(other.__getstate__() | ours)
        self.keep_positions()
        self._move_to(self.position)

    def _move_to(self, position: Position) -> None:
        self.position = position
        self.revision += 1
        if self.watchers:
            for watcher in self.watchers[:]:
                watcher()

    def __getstate__(self) -> dict[str, Any]:
        # The moves are replayed once here, and not again by every copy.
        if self._unkept:
            self.keep_positions()
        # A copy shares no list with its original, and no table follows it.
        own = {"_entries": self._entries[:], "_history": self._history[:], "rounds": self.rounds[:]}
        state = self.__dict__ | own | {"deals": self.deals.copy(), "advice": self.advice.copy()}
        state.pop("lock", None)
        return state | {"watchers": [], "refusal_watchers": [], "_unkept": self._none_unkept()}
