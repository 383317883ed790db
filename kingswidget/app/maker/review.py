"""Whether each lesson of a draft is sound, and what it lacks. A lesson is proved again only once it has changed."""

import json
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from kingswidget.app.maker import entries
from kingswidget.app.maker.bench import played
from kingswidget.app.maker.spread import fault_in
from kingswidget.app.maker.stored import LessonDraft
from kingswidget.app.maker.wording import suggestions
from kingswidget.engine.errors import InputError
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.tracking import tracked
from kingswidget.teaching.asked import FEWEST_CHOICES, asks_a_number
from kingswidget.teaching.course_files import PROVING, in_stage, task_for
from kingswidget.teaching.courses import Course
from kingswidget.teaching.entries import KEYS
from kingswidget.teaching.flaws import remarks_on
from kingswidget.teaching.lesson import lesson_of
from kingswidget.teaching.plan import Flaw, LessonError
from kingswidget.teaching.proof import Budget
from kingswidget.teaching.task import Task
from kingswidget.teaching.texts import LONGEST_TITLE, read_title
from kingswidget.teaching.words import spelt_out
from kingswidget.words import Language, Words, msg

LACKS = {
    "kind": msg("Choose what kind of lesson this is."),
    "position": msg("Lay out the cards."),
    "solution": msg("Play the solution."),
    "steps": msg("Play the moves to watch."),
    "goal": msg("Pick the goal."),
    "move": msg("Try the move that you want to ask about."),
    "ask": msg("Type the question."),
    "choices": msg("Type at least two choices."),
    "answer": msg("Mark the right choice."),
    "number": msg("Type the answer."),
}
NO_LONGER_FITS = msg("Move {number} does not fit this table. Play the moves again from there.")
NOT_OURS = msg("We have no lesson called {name} under these house rules. Take it out of the course.")
TWICE = msg("Lesson {number} is the same lesson, or has the same id. Take one out.")
UNREAD = msg("Part of it could not be read from the file.")
NEW_LESSON = msg("New lesson")


class Verdict(NamedTuple):
    # The entry as it will be written to the file, with our suggestions wherever the teacher has typed nothing.
    entry: dict[str, Any]
    task: Task | None
    flaws: tuple[Flaw, ...] = ()

    @property
    def title(self) -> Words:
        written = entries.typed(self.entry.get("title", self.entry.get("use")))
        return self.task.plan.title if self.task else spelt_out(written[:LONGEST_TITLE].strip()) or NEW_LESSON

    @property
    def remarks(self) -> list[Words]:
        return remarks_on(self.task.entry or {}) if self.task else []


def _for_the_file(rules: RuleSet, entry: dict[str, Any], language: Language) -> dict[str, Any]:
    entry |= {
        key: language.say(words)
        for key, words in suggestions(rules, entry).items()
        if not entries.typed(entry.get(key)).strip()
    }
    order = {key: place for place, key in enumerate(("use", *KEYS))}
    keys = sorted(entry, key=lambda key: order.get(key, len(order)))
    # An empty move or number is kept, because it records the lesson's kind.
    marks = ("move", "answer") if asks_a_number(entry) else ("move",)
    return {key: entry[key] for key in keys if entry[key] != "" or key in marks}


def _lacks(rules: RuleSet, entry: entries.Entry) -> Iterator[Flaw]:
    """What an entry still needs, in the editor's words. The lesson checker's messages would name a file's keys."""
    kinds, lacking = entries.kinds_in(entry), []
    if "position" in entry and (fault := fault_in(rules, entry["position"])):
        yield Flaw("position", fault)
    lacking += ["kind"] * (entries.kind_of(entry) is None)
    lacking += ["position"] * ("position" not in entry and any(kind not in entries.NEED_NO_TABLE for kind in kinds))
    if "task" in kinds or "watch" in kinds:
        key, moves, game = "solution" if "task" in kinds else "steps", entries.moves_in(entry), played(rules, entry)
        lacking += [key] * (not moves) + ["goal"] * ("task" in kinds and not entry.get("goal"))
        if game and len(game.history) < len(moves):
            yield Flaw(key, NO_LONGER_FITS(number=len(game.history) + 1))
    if "question" in kinds or "number" in kinds:
        lacking += ["ask"] * (not entries.typed(entry.get("ask")).strip())
    if "number" in kinds:
        lacking += ["number"] * (not entries.typed(entry["answer"]).strip())
    if "question" in kinds:
        lacking += ["choices"] * (sum(bool(each.strip()) for each in entries.choices_in(entry)) < FEWEST_CHOICES)
        lacking += ["answer"] * (not entries.typed(entry.get("answer")).strip())
    lacking += ["move"] * ("allowed" in kinds and not entry["move"])
    yield from (Flaw(key, LACKS[key]) for key in lacking)


# Several teachers may share this cache. `_preset` is in its key because the equality of rules ignores the preset.
@lru_cache(maxsize=1024)
def _verdict(rules: RuleSet, _preset: str, text: str, language: Language) -> Verdict:
    entry = json.loads(text)
    seated = entries.rules_for(rules, entry)
    entry = _for_the_file(seated, entry, language)
    strangers = entry.keys() - {"use", *KEYS}
    if "use" not in entry and not strangers and (flaws := tuple(_lacks(seated, entry))):
        return Verdict(entry, None, flaws)
    try:
        # The budget is 0 because the teacher has played the solution, so there is nothing to search for.
        return Verdict(entry, task_for(rules, entry, Budget(0)))
    except LessonError as error:
        gone = Flaw("use", NOT_OURS(name=repr(entries.typed(entry.get("use")))))
        return Verdict(entry, None, tuple(gone if flaw.key == "use" else flaw for flaw in error.flaws))


def verdict_on(rules: RuleSet, lesson: LessonDraft, language: Language) -> Verdict:
    verdict = _verdict(rules, rules.preset, json.dumps(lesson.entry), language)
    return Verdict(verdict.entry, None, (Flaw("", UNREAD), *verdict.flaws)) if lesson.unread else verdict


def verdicts_on(rules: RuleSet, lessons: Collection[LessonDraft], language: Language) -> list[Verdict]:
    """Each lesson's verdict, which here also flags a lesson that repeats an earlier one's id."""
    verdicts, named = [], dict[str, int]()
    for number, lesson in enumerate(tracked(lessons, PROVING), 1):
        verdict = verdict_on(rules, lesson, language)
        for key in verdict.entry.keys() & {"id", "use"}:
            if verdict.task and (first := named.setdefault(verdict.task.plan.id, number)) != number:
                verdict = Verdict(verdict.entry, None, (Flaw(key, TWICE(number=first)),))
        verdicts.append(verdict)
    return verdicts


def finished_course(title: str, id: str, rules: RuleSet, verdicts: Iterable[Verdict]) -> Course:
    """A course of the valid lessons. Each is in the stage most recently named, even by an invalid lesson."""
    lessons, stage = [], ""
    for verdict in verdicts:
        with suppress(InputError):
            stage = read_title("stage", verdict.entry.get("stage", "")) or stage
        if verdict.task:
            lessons.append(lesson_of(in_stage(verdict.task, stage)))
    return Course(rules, lessons, read_title("title", title[:LONGEST_TITLE]), id)
