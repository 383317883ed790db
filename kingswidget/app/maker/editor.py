"""One lesson of the draft: its kind, its table, its moves, its goal and its words."""

from functools import partial

from kingswidget.app.maker import entries, fields
from kingswidget.app.maker.bench import OpenLesson, opening, played
from kingswidget.app.maker.goals import Goals
from kingswidget.app.maker.recording import MOVES, SOLUTION, engines_answer
from kingswidget.app.maker.review import Verdict, verdicts_on
from kingswidget.app.maker.spread import Spread, laid_from
from kingswidget.app.shell.screen import Screen
from kingswidget.engine.game import Game
from kingswidget.engine.presets import alike
from kingswidget.teaching.attempt import LEARNER
from kingswidget.teaching.entries import KEYS
from kingswidget.teaching.lesson import lesson_of
from kingswidget.ui import labels
from kingswidget.ui.places import OWN_HAND, STOCK
from kingswidget.ui.scenes.blocks import Block, Box, Button, Heading
from kingswidget.ui.scenes.build import cards, caution, choice, text
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import Message, listed, msg, sentences

TITLE = msg("Lesson {number} of {total}")
WHICH_KIND = msg("What kind of lesson is it?")
THE_TABLE, THE_SOLUTION, THE_MOVES, THE_GOAL = msg("The table"), msg("The solution"), msg("The moves"), msg("The goal")
THE_MOVE, THE_QUESTION, THE_WORDS = msg("The move"), msg("The question"), msg("The words")
LAY_OUT, CHANGE_CARDS, NO_TABLE = msg("Lay out the cards"), msg("Change the cards"), msg("Ask with no table")
CHANGE_MOVES, TRY_MOVE = msg("Change the moves"), msg("Try a move")
SEVERAL_TURNS = msg("Play it as the pupil should. For a lesson of several turns, play the other players' moves too.")
ANY_MOVE = msg("Try any move, allowed or not. The rules give the answer and the reason.")
ENDS_EARLY = msg("The goal is met after move {number}, so the lesson ends there. Add to the goal to make it longer.")
HELP = msg("How much help?")
HELPS = {"alone": msg("Hints if asked"), "arrow": msg("Arrows show the way"), "watch": msg("Watch it first")}
NAMING_CARDS = msg("Write [9H] and the pupil reads “9 of hearts”. So with [10S], [QD], [AC] and so on.")
GREY_WORDS = msg("Words in grey are used until you type your own.")
READY, TRY_IT = msg("This lesson is ready."), msg("Try it as a pupil")
AS_IT_IS, MY_COPY = msg("This is one of our lessons, used as it is."), msg("Make a copy to change")
OTHER_RULES = msg(
    "This table came from other house rules than your course has. It is now judged by the course's rules."
)
KEEP_RULES, USE_THEIRS = msg("Keep the course's rules"), msg("Change the course to those rules")
UNREAD, SEEN = msg("This could not be read from the file, and was left out. {mistake}"), msg("I have seen to it")
ALSO = msg("From its file it also has {keys}. These are kept as they are.")
TAKE_OUT = msg("Take out “{key}”")

_UNSHOWN = ("moves", "catch", "teaches")
# These keys get no "Take out" button: a mistake in one is fixed in its own field, or by deleting the lesson.
_NOT_TAKEN_OUT = ("use", "position", "goal", "solution", "steps", "choices", "move", "title", "say", "ask")
# For each key of an entry, the heading of the section in which a mistake in it is fixed.
_MENDED_IN = {
    "position": THE_TABLE,
    "solution": THE_SOLUTION,
    "steps": THE_MOVES,
    "goal": THE_GOAL,
    "move": THE_MOVE,
    **dict.fromkeys(("ask", "choices", "answer", "number", "tolerance"), THE_QUESTION),
}


def _paper(verdict: Verdict, heading: Message, blocks: list[Block]) -> list[Block]:
    """One section of the editor. The section with the first flaw is marked "wanted", so the page scrolls to it."""
    wanted = verdict.flaws and _MENDED_IN.get(verdict.flaws[0].key) == heading
    return [Box("paper wanted" if wanted else "paper", [Heading(heading), *blocks])] if blocks else []


class EditorScreen(Screen):
    def __init__(self, work: OpenLesson) -> None:
        self._work = work

    def scene(self) -> Page:
        work, lessons = self._work, self._work.bench.draft.lessons
        place = lessons.index(work.lesson)
        verdict = verdicts_on(work.bench.rules, lessons[: place + 1], work.bench.language)[-1]
        said = verdict.flaws[0].text if verdict.flaws else sentences(READY, *verdict.remarks[:1])
        done = work.bench.nav.link("make", labels.DONE, "primary" if verdict.task else "")
        buttons = [work.link("try", TRY_IT), done] if verdict.task else [done]
        standing = Box("note good" if verdict.task and not verdict.remarks else "note hint", [text(said)])
        items = [
            *self._to_see_to(verdict),
            *(self._ours(verdict) if "use" in work.entry else self._own(verdict)),
            Box("paper pinned", [standing, Box("actions", buttons)]),
        ]
        title = TITLE(number=place + 1, total=len(lessons))
        return Page(title, verdict.title, items, announce=said, style="long making")

    def _to_see_to(self, verdict: Verdict) -> list[Block]:
        lesson, blocks = self._work.lesson, list[Block]()
        if (theirs := lesson.made_for) and not alike(theirs, self._work.rules):
            keep = Button("rules/keep", KEEP_RULES, partial(self._settle_rules, theirs=False))
            change = Button("rules/change", USE_THEIRS, partial(self._settle_rules, theirs=True))
            blocks += [*caution(OTHER_RULES), Box("actions", [keep, change])]
        if lesson.unread:
            blocks += [note for mistake in lesson.unread for note in caution(UNREAD(mistake=mistake))]
            blocks.append(Button("seen", SEEN, lesson.unread.clear))
        in_fields = ("answer", "tolerance") if "number" in entries.kinds_in(lesson.entry) else ()
        for index, (key, said) in enumerate(verdict.flaws):
            if lesson.entry.get(key, "") != "" and key not in (*_NOT_TAKEN_OUT, *in_fields):
                out = Button(f"out/{index}", TAKE_OUT(key=key), partial(lesson.entry.pop, key, None))
                blocks += [*caution(said), out]
        return [Box("paper", blocks)] if blocks else []

    def _settle_rules(self, *, theirs: bool) -> None:
        lesson = self._work.lesson
        if theirs and lesson.made_for:
            self._work.bench.use_rules(lesson.made_for)
        lesson.made_for = None

    def _ours(self, verdict: Verdict) -> list[Block]:
        blocks: list[Block] = [text(AS_IT_IS)]
        if task := verdict.task:
            copy = Button("copy", MY_COPY, partial(self._work.bench.start_with_ours, lesson_of(task)))
            blocks += [_picture(task.opening), text(task.say, "lead"), copy]
        return [Box("paper", [*blocks, fields.field(self._work, "stage")])]

    def _own(self, verdict: Verdict) -> list[Block]:
        work, entry = self._work, self._work.entry
        kind, kinds, game = entries.kind_of(entry), entries.kinds_in(entry), played(work.rules, entry)
        which = choice(WHICH_KIND, "kind", entries.KINDS, kind, partial(entries.make_it, work.lesson))
        items: list[Block] = [
            Box("paper", [which]),
            *_paper(verdict, THE_TABLE, self._table(kind in entries.NEED_NO_TABLE)),
        ]
        if game and kind == "task":
            items += _paper(verdict, THE_SOLUTION, self._solution(game))
            items += _paper(verdict, THE_GOAL, self._goal(game, verdict) if game.history else [])
        if game and kind == "watch":
            play = work.link("play", *((CHANGE_MOVES, "") if game.history else (MOVES, "primary")))
            items += _paper(verdict, THE_MOVES, [*fields.captions(work, game), play])
        if game and "allowed" in kinds:
            answer = engines_answer(work.rules, entry)
            said = caution(answer.text) if answer else [text(ANY_MOVE, "quiet")]
            items += _paper(verdict, THE_MOVE, [*said, work.link("move", TRY_MOVE, "" if answer else "primary")])
        if {"question", "number", "allowed"}.intersection(kinds) or entries.is_judged(entry):
            choices = fields.Choices(work).blocks() if "question" in kinds else []
            choices += fields.number(work) if "number" in kinds else []
            items += _paper(verdict, THE_QUESTION, [fields.field(work, "ask"), *choices, fields.field(work, "because")])
        return items + _paper(verdict, THE_WORDS, self._words(kind) if kind else [])

    def _table(self, optional: bool) -> list[Block]:
        work = self._work
        game, laid = opening(work.rules, work.entry), "position" in work.entry
        buttons = [work.link("table", CHANGE_CARDS if game else LAY_OUT, "" if game or optional else "primary")]
        if optional and laid and not entries.is_judged(work.entry):
            buttons.append(Button("no-table", NO_TABLE, self._put_the_table_away))
        return [*([_picture(game)] if game else []), Box("actions", buttons)]

    def _put_the_table_away(self) -> None:
        """Remove the lesson's position, but remember its cards in case the teacher lays out a table again."""
        lesson = self._work.lesson
        lesson.laid = lesson.laid or laid_from(self._work.rules, lesson.entry["position"])
        del lesson.entry["position"]

    def _solution(self, game: Game) -> list[Block]:
        if not game.history:
            return [text(SEVERAL_TURNS, "quiet"), self._work.link("play", SOLUTION, "primary")]
        return [*map(text, fields.told(game)), self._work.link("play", CHANGE_MOVES)]

    def _goal(self, game: Game, verdict: Verdict) -> list[Block]:
        entry, blocks = self._work.entry, Goals(game, self._work.entry).blocks()
        if verdict.task and any(step.seat == LEARNER for step in game.history[len(verdict.task.solution) :]):
            blocks += caution(ENDS_EARLY(number=len(verdict.task.solution)))
        chosen = entry.get("guidance", "alone")
        return [*blocks, choice(HELP, "help", HELPS, chosen, lambda guidance: entry.update(guidance=guidance))]

    def _words(self, kind: entries.EntryKind) -> list[Block]:
        keys = ("title", "say", "success", "stage") if kind in ("task", "watch") else ("title", "stage")
        others = [key for key in KEYS if key in _UNSHOWN and key in self._work.entry]
        also = [text(ALSO(keys=listed(others)), "quiet")] if others else []
        return [
            text(sentences(NAMING_CARDS, GREY_WORDS), "quiet"),
            *(fields.field(self._work, key) for key in keys),
            *also,
        ]


def _picture(game: Game) -> Box:
    """The cards that the pupil will see."""
    spread = Spread(game.rules, laid_from(game.rules, game.position()))
    seen = [place for place in spread.places if place.key == OWN_HAND or not (place.hidden or place.key == STOCK)]
    heaps = [(place.name, heap) for place in seen if (heap := spread.at(place.key))]
    return Box("spread", [Box("part", [cards(heap), text(name)]) for name, heap in heaps])
