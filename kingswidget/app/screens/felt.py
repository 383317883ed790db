"""A game on the felt, with the panel that explains it. Tables, lessons and walkthroughs are all built on this."""

from collections.abc import Callable
from itertools import takewhile
from typing import Any, NamedTuple

from kingswidget.app import sheets, words
from kingswidget.app.layouts import LAYOUTS
from kingswidget.app.layouts.layout import Answer, Marks, Remark
from kingswidget.app.learner import Learner
from kingswidget.app.scene import Block, aloud, button, group, heading, text, with_terms
from kingswidget.app.screens.screen import Screen
from kingswidget.app.visit import Visit
from kingswidget.engine.cards import Heap
from kingswidget.engine.entry import Entry
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.moves import Advice, Event, Events
from kingswidget.engine.position import FINISHED
from kingswidget.engine.rules import Explanation, Rule, rules_by_id
from kingswidget.engine.spec import spec_of
from kingswidget.engine.words import count

EARLIER_STEPS, MOST_STEPS = 3, 12
# Milliseconds before a step that plays itself: a fixed part, and a part for each word there is to read.
DELAYS = {"slow": (1200, 230), "normal": (600, 110), "fast": (400, 0)}
RULE, PLACE, MOVE = 1, 2, 3
"""How much a hint gives away."""


class Note(NamedTuple):
    """What the panel says in place of the last step."""

    style: str
    text: str
    rule: Rule | None = None
    cards: Heap = ()


class FeltScreen(Screen):
    # Whether a game that starts between rounds is there for its deal, and not for its score.
    teaches_dealing = False

    def __init__(self, visit: Visit, game: Game, names: list[str]) -> None:
        super().__init__(visit)
        self.game = game
        self.names = names
        self.told_as = names
        # Whose hand lies nearest.
        self.seat = 0
        self.layout = LAYOUTS[spec_of(game.rules).name]()
        self.terms = record_of(game).definition.glossary(game.rules)
        self.sheet: Callable[[], Block] | None = None
        self._last: Entry | None = None
        self._reset()

    def open(self) -> None:
        record_of(self.game).watchers.append(self._follow)
        if self._last is not record_of(self.game).entries[-1]:
            self._reset()

    def close(self) -> None:
        self._flying: Events = ()
        if self._follow in record_of(self.game).watchers:
            record_of(self.game).watchers.remove(self._follow)

    def _follow(self) -> None:
        self._reset()
        self.visit.redraw()

    def _reset(self) -> None:
        """Start afresh from the game as it now stands."""
        steps = record_of(self.game).entries
        went_forward = self._last is None or (len(steps) > 1 and steps[-2] is self._last)
        self._last = steps[-1]
        self._flying = self._last.events if went_forward else ()
        self.moment += 1
        self.layout.clear()
        self.note: Note | None = None
        self._aside = ""
        self._advice: Advice | None = None
        self._hinted = 0

    # What a kind of screen decides.

    @property
    def viewer(self) -> int | None:
        """The seat whose cards the screen shows, if any."""
        return self.seat

    @property
    def may_move(self) -> bool:
        return self.game.phase not in FINISHED and self.game.turn == self.viewer

    @property
    def about_to_deal(self) -> bool:
        """Is the last round's table beside the point, and better cleared away?"""
        return self.teaches_dealing and self.game.phase == "scored" and not self.game.history

    def open_seats(self) -> list[int]:
        """Other seats whose hands lie face up."""
        return []

    def now(self) -> tuple[str, str]:
        """The panel's heading, and what to do now."""
        raise NotImplementedError

    def actions(self) -> list[Block]:
        raise NotImplementedError

    def tools(self) -> list[Block]:
        return [button("open/rules", "Rules")]

    def advise(self) -> Advice | None:
        return self.game.hint()

    def attempt(self, move: str) -> None:
        if refusal := self.game.why_not(move):
            self.refuse(refusal)
        else:
            self.game.play(move)

    def refuse(self, refusal: Explanation) -> None:
        self.layout.refused()
        self.note = Note("refusal", refusal.text, refusal.rule, refusal.cards)
        with Learner(self.visit).recording() as progress:
            progress.slip(refusal.rule.id)

    # Taps.

    @property
    def seen(self) -> Any:
        seen = record_of(self.game).definition.mask(record_of(self.game).position, self.viewer)
        return self.layout.gathered(seen) if self.about_to_deal else seen

    def on_felt(self, name: str) -> None:
        self._handle(lambda: self.layout.tap(self.seen, f"felt/{name}"))

    def drag(self, key: str, onto: str) -> None:
        if key.startswith("felt/"):
            self._handle(lambda: self.layout.drag(self.seen, key, onto))

    def _handle(self, gesture: Callable[[], Answer]) -> None:
        self._aside = ""
        if not self.may_move:
            self.note = Note("remark", self.why_wait())
            return
        if self.note and self.note.style != "hint":
            self.note = None
        match gesture():
            case str(move):
                self.attempt(move)
            case Remark(said):
                self.note = Note("remark", said)
            case Explanation() as refusal:
                self.refuse(refusal)

    def why_wait(self) -> str:
        """The answer to a tap on the felt when no move can be made."""
        return self.now()[1]

    def on_hint(self, _: str) -> None:
        if not self.may_move:
            self.note = Note("remark", self.why_wait())
        elif advice := self._advice or self.advise():
            no_choice = len(self.game.legal_moves()) == 1
            self.follow(advice, MOVE if no_choice else min(self._hinted + 1, MOVE))
            if self._hinted >= PLACE:
                self.layout.make_way(self.seen, advice.move)
            reason = advice.explanation
            if self._hinted == MOVE:
                self.note = Note("hint", reason.text, reason.rule, reason.cards)
            else:
                said = f"{words.HINT_RULE} {reason.rule.text}" if self._hinted == RULE else words.HINT_PLACE
                self.note = Note("hint", said, reason.rule)

    def follow(self, advice: Advice, level: int) -> None:
        """Point the way that some advice goes."""
        self._advice, self._hinted = advice, level
        self.layout.favour(advice.move)

    def on_term(self, term: str) -> None:
        self._toggle_aside(f"{term.capitalize()}: {self.terms[term]}")

    def on_rule(self, rule_id: str) -> None:
        self._toggle_aside(rules_by_id(self.game.rules)[rule_id].text)

    def _toggle_aside(self, said: str) -> None:
        self._aside = "" if said == self._aside else said

    def on_open(self, name: str) -> None:
        self.sheet = getattr(self, f"sheet_{name}")

    def on_close(self, _: str) -> None:
        self.sheet = None

    def sheet_rules(self) -> Block:
        return sheets.rules(self.game.rules)

    def sheet_steps(self) -> Block:
        return sheets.steps(self.game, self.viewer, self.told_as)

    def sheet_score(self) -> Block:
        return sheets.score(self.game, self.names, self.told_as, [button("close", "See the table")])

    # The scene.

    def scene(self) -> Block:
        seen, (title, prompt) = self.seen, self.now()
        route = self.route()
        told, said = self._story()
        aside = [text(self._aside, "aside")] if self._aside else []
        announce = self._aside or f"{said} {title}{'' if title.endswith(tuple('.!?')) else '.'} {prompt}".strip()
        return {
            "screen": "table",
            "layout": self.layout.name,
            "title": record_of(self.game).definition.title,
            "status": self.status(),
            "seats": [self._seat(seen, seat) for seat in range(len(self.names))],
            "felt": self.layout.draw(seen, self.seat, self.told_as, self._marks(route)),
            "now": [aloud(announce), heading(title), with_terms(prompt, self.terms, "prompt")],
            "story": aside + told,
            "actions": [action | {"star": action["key"] in route[-1:]} for action in self.actions()],
            "tools": self.tools(),
            "sheet": self.sheet and self.sheet(),
            "flights": [flight for event in self._flying for flight in self._flights(event)],
            "arrow": (route if len(route) == 2 else route[:1]) if self.points_the_way() else [],
            "announce": announce,
        }

    def status(self) -> list[str]:
        """The line by the title. A narrow screen shows only its first part."""
        return [f"Round {record_of(self.game).position.round}.", self.layout.goal(self.seen)]

    def told(self) -> list[Note]:
        """The last few steps, newest first. When a turn comes round, they go back to the player's last one."""
        recent = record_of(self.game).entries[-MOST_STEPS:][::-1]
        missed = len(list(takewhile(lambda step: step.seat != self.seat, recent))) if self.may_move else 0
        return [note for step in recent[: max(missed, 1 + EARLIER_STEPS)] for note in self._tell(step)]

    def reading_time(self, pace: str) -> int:
        """How long to wait before the next step, in milliseconds."""
        fixed, per_word = DELAYS[pace]
        last = self._tell(record_of(self.game).entries[-1])
        return fixed + per_word * sum(len(note.text.split()) for note in last)

    def route(self) -> list[str]:
        """The taps that the advice on show asks for."""
        if not self._advice or self._hinted < PLACE:
            return []
        return ["deal"] if self._advice.move == "deal" else self.layout.route(self.seen, self._advice.move)

    def points_the_way(self) -> bool:
        return self._hinted == MOVE

    def _seat(self, seen: Any, seat: int) -> Block:
        hand = self.game.view(seat).hand if seat in self.open_seats() else seen.hands[seat]
        return {
            "place": f"seat-{seat}",
            "name": self.names[seat],
            "side": seat % len(seen.scores),
            "counts": [count(len(hand), "card"), *self.layout.counts(seen, seat)],
            "cards": list(hand),
            "label": ", ".join(card.name for card in hand if card.rank),
            "active": seat == seen.turn and seen.phase not in FINISHED,
            "near": seat == self.seat,
        }

    def _marks(self, route: list[str]) -> Marks:
        marks = Marks(
            cards=self.note.cards if self.note else (),
            star=route[-1] if route else "",
            show_places=self.visit.options.show_places and self.may_move,
        )
        # Ending a turn moves no card, so the move before it stays marked.
        for step in reversed(record_of(self.game).entries[-2:]):
            for event in reversed(step.events):
                if event.cards and step.move != "deal":
                    cards = event.seen_by(self.viewer).cards
                    return marks._replace(fresh=cards, fresh_place=self._place(event, event.target))
        return marks

    def _place(self, event: Event, name: str) -> str:
        if name in ("hand", "knee", "foot") and event.seat != self.seat:
            return f"seat-{event.seat}"
        return self.layout.place(event, name, len(self.game.scores))

    def _flights(self, event: Event) -> list[Block]:
        if not (event.source and event.target):
            return []
        trip = {"from": self._place(event, event.source), "to": self._place(event, event.target)}
        return [{"cards": list(event.seen_by(self.viewer).cards), **trip}]

    def _story(self) -> tuple[list[Block], str]:
        """The panel's account of what happened, newest first, and its newest words."""
        notes = [note for note in (self.note, *self.told()) if note]
        if not notes:
            return [], ""
        first, *earlier = notes
        items = [with_terms(first.text, self.terms)]
        if first.rule:
            items.append(button(f"rule/{first.rule.id}", f"Rule: {first.rule.title}", "rule"))
        older = [text(note.text, "earlier") for note in earlier]
        return [group(f"note {first.style}", items), *older], first.text

    def _tell(self, step: Entry) -> list[Note]:
        # The score has a sheet of its own.
        lines = [line for line in step.narrate(self.viewer, self.told_as) if line.rule.id != "score"]
        # A deal can have many lines. How it was dealt and who goes first come before the rest.
        parts = [[lines[0], lines[-1]], lines[1:-1]] if step.move == "deal" and len(lines) > 3 else [lines]
        return [Note("step", " ".join(line.text for line in part), part[0].rule) for part in parts if part]
