"""`kingswidget check`: what a course file or a house-rules file holds, or else all that is wrong with it."""

from pathlib import Path

from kingswidget.app.shell.link import course_link
from kingswidget.app.shell.packed import pack
from kingswidget.companion.form import cautioned
from kingswidget.companion.rule_files import LineError, stated_in_text
from kingswidget.engine.errors import InputError
from kingswidget.engine.file_kinds import COURSE, RULES, likeness_of
from kingswidget.engine.files import load_file, parse_text_file
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.presets import changes, preset_of
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.toml_sections import MOST_UNREAD, with_plain_line_ends
from kingswidget.engine.typed import as_text
from kingswidget.teaching.course_files import CourseError, course_from_bytes

with on_first_use(globals()):
    from kingswidget.teaching.asked import asks_a_number, right_number
    from kingswidget.teaching.courses import Course
    from kingswidget.teaching.flaws import remarks_on
    from kingswidget.teaching.lesson import Lesson, task_of
    from kingswidget.ui.printing.worksheet.number import what_counts

SOUND_COURSE = "{path} is sound: {lessons} of {game}."
SOUND_RULES = "{path} is sound: house rules for {game}."
TITLE = "Title: {title}"
CHANGED, UNCHANGED = "House rules: {changes}", "House rules: the usual ones"
LESSON = "{number:4}. {title} ({id}): {what}"
REMARK = "Look again at lesson {number}. {remark}"
OURS, A_NUMBER = "built in", "a question, answered by {answer}. {counts}"
KINDS = {"task": "a task, solved by: {moves}", "question": "a question", "watch": "to watch: {moves}"}
FITS, DOES_NOT_FIT = "It is short enough to send as a link.", "It is too long for a link, so send it as a file."


def report(path: Path) -> str:
    """Describe a sound file, or raise an `InputError` that lists its mistakes, one to a line."""
    data = load_file(path, COURSE)
    if (likeness := likeness_of(data)) and likeness.kind is RULES:
        rules = parse_text_file(data, str(path), RULES, _rules_in)
        lines = [SOUND_RULES.format(path=path, game=preset_of(rules).title), *_about_rules(rules)]
    else:
        lines = _about_course(path, course_from_bytes(data, str(path)))
    return "\n".join(filter(None, lines))


def _rules_in(text: str) -> RuleSet:
    """The reader stops at a mistake, so each line at fault is blanked and the rest are read again."""
    lines, found = with_plain_line_ends(text).split("\n"), dict[int, str]()
    while len(found) < MOST_UNREAD:
        try:
            rules = stated_in_text("\n".join(lines)).rules
        except InputError as error:
            if isinstance(error, LineError) and error.line not in found:
                found[error.line], lines[error.line - 1] = str(error), ""
            elif found:
                break
            else:
                raise
        else:
            if not found:
                return rules
            break
    raise CourseError([found[line] for line in sorted(found)])


def _about_rules(rules: RuleSet) -> list[str]:
    changed = ", ".join(
        f"{name} = {as_text(value, ' / ' if name == 'notes' else '/')}" for name, value in changes(rules).items()
    )
    return [CHANGED.format(changes=changed) if changed else UNCHANGED, str(cautioned(rules))]


def _about_course(path: Path, course: Course) -> list[str]:
    lessons = "1 lesson" if len(course) == 1 else f"{len(course):,} lessons"
    return [
        SOUND_COURSE.format(path=path, lessons=lessons, game=preset_of(course.rules).title),
        course.title and TITLE.format(title=course.title),
        *_about_rules(course.rules),
        *(
            LESSON.format(number=number, title=lesson.title, id=lesson.id, what=_what(lesson))
            for number, lesson in enumerate(course, 1)
        ),
        *(
            REMARK.format(number=number, remark=remark)
            for number, lesson in enumerate(course, 1)
            for remark in remarks_on(task_of(lesson).entry or {})
        ),
        FITS if course_link(pack(course)) else DOES_NOT_FIT,
    ]


def _what(lesson: Lesson) -> str:
    task = task_of(lesson)
    if task.kind == "question" and task.entry and asks_a_number(task.entry):
        return A_NUMBER.format(answer=task.entry["answer"], counts=what_counts(right_number(task.entry)))
    return OURS if task.is_ours else KINDS[task.kind].format(moves="; ".join(lesson.solution))
