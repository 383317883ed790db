"""The felt, and the panel that explains it. A match, a lesson, a question and a walkthrough each show one of these."""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from kingswidget.engine.cards import Heap, names_of
from kingswidget.engine.definition import definition_of
from kingswidget.engine.light import light_dataclass
from kingswidget.engine.moves import Event, seat_place
from kingswidget.engine.rules import Explanation, RuleSet, title_of, words_of
from kingswidget.ui.layout import Answer, Layout, Marks, Nudge
from kingswidget.ui.scenes.blocks import Aloud, Block, Box, Button, Enlarge, Explained, Heading, Sheet, Text
from kingswidget.ui.scenes.build import cards, text
from kingswidget.ui.scenes.scene import Cue, Flight, SeatPlate, TableScene, Wait
from kingswidget.ui.sight import Sight
from kingswidget.ui.table import sheets, words
from kingswidget.ui.table.per_move import PerMove, Revision
from kingswidget.ui.table.story import Note, note_of
from kingswidget.ui.tabletops import layout_for
from kingswidget.words import Words, ended, joined, msg

RULES = msg("Rules")
# A longer row of cards cannot be read in a phone's panel.
SPREAD_ROW = 13
CUES: dict[str, Cue] = {"good": "right", "refusal": "wrong"}
"""The sound for each style of note."""
# A comment is set in large type if it has at most this many characters and lines.
SHORT_COMMENT, FEW_LINES = 130, 3


class Mover(NamedTuple):
    """What to call when a visitor's taps make a move, and when the layout refuses them."""

    attempt: Callable[[str], object]
    refuse: Callable[[Explanation], object]


@light_dataclass(kw_only=True)
class Frame:
    """What a screen puts round the felt."""

    # Whose hand lies nearest, the names on the table, and the names in the narration.
    seat: int
    names: Sequence[Words]
    told_as: Sequence[Words]
    # The panel's heading, and what to do now.
    heading: Words
    prompt: Words
    # A mover, or else the answer to a tap on the felt when no move can be made.
    mover: Mover | Words
    tools: Sequence[Button | Enlarge]
    # Makes the panel's buttons, from those that the layout offers the seat on turn.
    actions: Callable[[list[Button]], Sequence[Block]]
    # `told` is the recent steps, newest first. `note` is shown unless a tap has been answered with another.
    told: Sequence[Note] = ()
    note: Note | None = None
    # A teacher's words, which stand above the story whatever is tapped.
    comment: str = ""
    # Words that are only read aloud, because the cards or the stars already show them.
    spoken: Words = ""
    # The line by the title, if not the round and the goal. A narrow screen shows only its first part.
    status: Sequence[Words] = ()
    # The taps that a hint asks for, and whether an arrow shows them.
    route: Sequence[str] = ()
    arrow: bool = False
    show_places: bool = False
    # If given, show only what concerns these rule ids, because the learner has met no other rules yet.
    met: Collection[str] | None = None
    # A sheet that opens by itself, and stays until it is closed or another is opened.
    sheet: Callable[[], Sheet] | None = None
    wait: Wait | None = None
    prompt_style: str = "prompt"
    style: str = ""
    # No hand lies near, and `seat` only says which side's cards lie at the front.
    onlooker: bool = False


@light_dataclass
class Handling:
    """What a visitor has done at the table since the last move."""

    layout: Layout[Any]
    note: Note | None = None
    aside: Words = ""
    # The heap that was last tapped, to be shown card by card.
    spread: Heap = ()
    # How often the buttons have changed with no move made. A tap that was sent before a change is dropped.
    button_changes: int = 0


@light_dataclass
class Sheets:
    open: Callable[[], Sheet] | None = None
    one_was_closed: bool = False


def _comment(said: str) -> list[Block]:
    short = len(said) <= SHORT_COMMENT and len(said.splitlines()) <= FEW_LINES
    return [text(said, "comment short" if short else "comment")] if said else []


class TableView:
    """Draws a table. It is handed only a `Sight`, so it cannot show a hidden card.

    A sheet stays open until the next move or, where other people make moves, until `stage` changes.
    """

    def __init__(self, rules: RuleSet, revision: Revision, stage: Revision | None = None) -> None:
        self.sheets = PerMove(stage or revision, Sheets)
        self._rules, self.revision = rules, revision
        self._terms = definition_of(rules).glossary(rules)
        self.handling = PerMove(revision, lambda: Handling(layout_for(rules)))
        # The position last drawn: its revision, the moves played, and whether a move had just led to it.
        self._drawn: tuple[Hashable, int, bool] | None = None

    @property
    def layout(self) -> Layout[Any]:
        return self.handling().layout

    @property
    def moment(self) -> Hashable:
        return self.revision(), self.handling().button_changes

    def say(self, note: Note | None) -> None:
        self.handling().note = note

    def drop_pending_taps(self) -> None:
        """Note that the buttons will change with no move made, so that a tap already on its way is dropped."""
        self.handling().button_changes += 1

    def refuse(self, refusal: Explanation) -> None:
        self.layout.refused()
        self.handling().spread = ()
        self.say(note_of("refusal", refusal))

    def open(self, sheet: Callable[[], Sheet]) -> None:
        self.sheets().open = sheet

    def close(self) -> None:
        self.sheets().open, self.sheets().one_was_closed = None, True

    def opener(self, name: str, label: Words, sheet: Callable[[], Sheet]) -> Button:
        return Button(f"open/{name}", label, partial(self.open, sheet))

    def rules_button(self) -> Button:
        return self.opener("rules", RULES, partial(sheets.rules, self._rules, self.close))

    def before_the_deal(self, sight: Sight) -> Sight:
        """Clear the last round's cards away for a lesson that starts between rounds, since it is about the deal."""
        if sight.position.phase != "scored" or sight.played:
            return sight
        gathered = self.layout.gathered(sight.position)
        return replace(sight, position=gathered, hands=gathered.hands)

    def scene(self, sight: Sight, frame: Frame) -> TableScene:
        handling, layout, seen = self.handling(), self.layout, sight.position
        note = handling.note or frame.note
        note = note and note._replace(text=layout.named(note.text, frame.told_as))
        notes = [note, *frame.told] if note else frame.told
        marks = self._marks(sight, frame, note)
        said = [frame.comment, *(part for each in notes[:1] for part in (each.text, each.why))]
        announce = handling.aside or joined(" ", [*said, frame.spoken, ended(frame.heading), frame.prompt])
        offered = layout.actions(seen, marks) if isinstance(frame.mover, Mover) else []
        actions = frame.actions([replace(each, label=layout.named(each.label, frame.told_as)) for each in offered])
        sheet = self.sheets().open or (None if self.sheets().one_was_closed else frame.sheet)
        return TableScene(
            layout=layout.name,
            style="onlooker" if frame.onlooker else frame.style,
            title=definition_of(self._rules).title,
            status=frame.status or [words.ROUND(number=seen.round), layout.goal(seen)],
            seats=[self._seat(sight, frame, seat) for seat in range(len(seen.hands))],
            felt=layout.draw(seen, frame.seat, frame.told_as, marks),
            now=[Aloud(announce), Heading(frame.heading), self._with_terms(frame.prompt, frame.prompt_style)],
            story=[*self.asides(), *_comment(frame.comment), *self._story(notes)],
            actions=[
                replace(it, star=True) if isinstance(it, Button) and it.key == marks.star else it for it in actions
            ],
            tools=frame.tools,
            sheet=sheet() if sheet else None,
            flights=self._flights(sight, None if frame.onlooker else frame.seat),
            arrow=layout.arrow(frame.route) if frame.arrow else [],
            wait=None if sheet else frame.wait,
            announce=announce,
            cue=CUES.get(note.style, "") if note else "",
        )

    def _gesture(self, mover: Mover | Words, gesture: Callable[[], Answer], tapped: Heap = ()) -> None:
        handling = self.handling()
        handling.aside, handling.spread = "", tapped
        if not isinstance(mover, Mover):
            handling.note = Note("remark", mover)
            return
        if handling.note and handling.note.style != "hint":
            handling.note = None
        match gesture():
            case str(move):
                mover.attempt(move)
            case Nudge(said):
                handling.note = Note("remark", said)
            case Explanation() as refusal:
                mover.refuse(refusal)

    def _marks(self, sight: Sight, frame: Frame, note: Note | None) -> Marks:
        layout, seen, mover = self.layout, sight.position, frame.mover
        marks = Marks(
            tap=lambda key: self._gesture(mover, partial(layout.tap, seen, key), layout.spread(seen, frame.seat, key)),
            drag=lambda key, onto: self._gesture(mover, partial(layout.drag, seen, key, onto)),
            show=lambda title, items: self.open(partial(sheets.showing, title, items, self.close)),
            cards=note.cards if note else (),
            star=layout.star(frame.route),
            show_places=frame.show_places and isinstance(mover, Mover),
            met=frame.met,
            onlooker=frame.onlooker,
        )
        # Look at the last two moves, since ending a turn moves no card and the move before it should stay marked.
        for entry in reversed(sight.recent[-2:]):
            for event in reversed(entry.events):
                if event.cards and entry.move != "deal":
                    return marks._replace(fresh=event.cards, fresh_place=self._place(event, event.target, frame.seat))
        return marks

    def _seat(self, sight: Sight, frame: Frame, seat: int) -> SeatPlate:
        seen, hand = sight.position, sight.hands[seat]
        return SeatPlate(
            place=seat_place(seat),
            name=frame.names[seat],
            side=seat % len(seen.scores),
            counts=[self.layout.held(seen, seat), *(self.layout.counts(seen, seat) if frame.met is None else ())],
            cards=hand,
            label=names_of(card for card in hand if card.rank),
            active=seat == seen.turn and not sight.finished,
            near=seat == frame.seat and not frame.onlooker,
        )

    def _place(self, event: Event, name: str, near: int | None) -> str:
        if name in self.layout.seat_places and event.seat != near:
            return seat_place(event.seat)
        return self.layout.place(event, name, self._rules.sides)

    def _flights(self, sight: Sight, near: int | None) -> list[Flight]:
        """Cards fly for a move just made, and for a deal that has not been seen. They do not for an undo."""
        last = sight.recent[-1]
        if self._drawn is None or self._drawn[0] != self.revision():
            forward = sight.played > self._drawn[1] if self._drawn else last.move == "deal"
            self._drawn = self.revision(), sight.played, forward
        if not self._drawn[2] or self.handling().button_changes:
            return []
        return [
            Flight(event.cards, self._place(event, event.source, near), self._place(event, event.target, near))
            for event in last.events
            if event.source and event.target
        ]

    def asides(self) -> list[Block]:
        """What a tap has put above the story: a meaning, a rule, or a heap spread out."""
        handling = self.handling()
        if handling.aside:
            return [text(handling.aside, "aside")]
        # Do not spread one or two cards, since a pile's bottom and top cards are always in sight.
        rows = range(0, len(handling.spread), SPREAD_ROW) if len(handling.spread) > 2 else ()
        return [cards(handling.spread[start : start + SPREAD_ROW]) for start in rows]

    def _story(self, notes: Sequence[Note]) -> list[Block]:
        if not notes:
            return []
        first, *earlier = notes
        items = [self._with_terms(first.text)]
        if first.why:
            items.append(text(first.why, "why"))
        if rule := first.rule:
            label = words.RULE(title=title_of(rule))
            items.append(Button(f"rule/{rule.id}", label, partial(self._toggle_aside, words_of(rule)), "rule"))
        return [Box(f"note {first.style}", items), *(text(note.text, "earlier") for note in earlier)]

    def _with_terms(self, said: Words, style: str = "") -> Block:
        return Text(Explained(said, self._terms, self._explain), style)

    def _explain(self, term: str) -> None:
        self._toggle_aside(words.MEANING(term=self._terms[term].name, meaning=self._terms[term].meaning))

    def _toggle_aside(self, said: Words) -> None:
        handling = self.handling()
        handling.aside = "" if said == handling.aside else said
