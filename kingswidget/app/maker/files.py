"""A draft as a course file, and a course file as a draft. Neither way is anything left out."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from kingswidget.app.maker.ids import settle_ids
from kingswidget.app.maker.review import Verdict
from kingswidget.app.maker.stored import CourseDraft, LessonDraft
from kingswidget.engine.file_kinds import COURSE
from kingswidget.engine.files import parse_text_file
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.toml_sections import MOST_UNREAD, with_plain_line_ends
from kingswidget.engine.tracking import tracked
from kingswidget.teaching.course_files import MOST_POSITIONS, ON_LINE, PROVING, course_to_text, outline_of, task_for
from kingswidget.teaching.entries import slug
from kingswidget.teaching.plan import LessonError
from kingswidget.teaching.proof import Budget
from kingswidget.teaching.texts import read_title
from kingswidget.words import Language, Words

UNFINISHED = "{title}-unfinished.toml"
NO_NAME = "course"
LONGEST_LINE = 200


def unfinished_file(title: str, id: str, rules: RuleSet, verdicts: Iterable[Verdict]) -> tuple[str, bytes]:
    """The name and contents of a file that holds the whole draft. Only the maker can open such a file."""
    text = course_to_text(read_title("title", title), rules, [verdict.entry for verdict in verdicts], id)
    return UNFINISHED.format(title=slug(title) or NO_NAME), text.encode(errors="replace")


def is_unfinished(name: str) -> bool:
    """Whether a file's name marks it as a draft. The mark may not be last, as a browser numbers repeated downloads."""
    return UNFINISHED.format(title="").removesuffix(".toml") in name


def draft_from(data: bytes, name: str, language: Language) -> tuple[CourseDraft, list[Words]]:
    """A file's draft, and why any line was left out. A lesson keeps such lines of its own, as they were typed."""
    outline = parse_text_file(data, name, COURSE, outline_of)
    budget, lines = Budget(MOST_POSITIONS), with_plain_line_ends(data.decode("utf-8-sig")).split("\n")
    lessons = [
        LessonDraft(
            entry=_tidied(outline.rules, section.values, budget),
            unread=[f"{line}: {lines[line - 1].strip()[:LONGEST_LINE]}" for line, _ in section.unread],
        )
        for section in tracked(outline.sections, PROVING)
    ]
    settle_ids(outline.rules, lessons, language, only_ready=False)
    unread = [ON_LINE(line=str(line), text=text) for section in outline.sections for line, text in section.unread]
    return CourseDraft(outline.title, outline.rules, lessons, id=outline.id), [*outline.mistakes, *unread[:MOST_UNREAD]]


def _tidied(rules: RuleSet, entry: dict[str, Any], budget: Budget) -> dict[str, Any]:
    """Fill in a valid lesson's solution, so that it need not be searched for again. Leave any other entry as it is."""
    with suppress(LessonError):
        task = task_for(rules, entry, budget)
        if task.entry is None:
            return entry | {"use": task.plan.id}
        return dict(task.entry) | {key: entry[key] for key in ("solution",) if entry.get(key)}
    return entry
