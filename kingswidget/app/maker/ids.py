"""Giving lessons their ids. Pupils' results are stored by id, so a shared lesson keeps its id through any edit."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kingswidget.app.maker import entries
from kingswidget.app.maker.review import Verdict, finished_course, verdicts_on
from kingswidget.app.maker.stored import CourseDraft, LessonDraft
from kingswidget.app.maker.wording import short_title
from kingswidget.engine.rules import RuleSet
from kingswidget.teaching.courses import Course, unused
from kingswidget.teaching.entries import LONGEST_ID, NO_NAME, slug, with_id, written_id
from kingswidget.teaching.versions import new_course_id
from kingswidget.words import ENGLISH, Language

_ROOM_FOR_A_NUMBER = len("-200")


class _Named(NamedTuple):
    lesson: LessonDraft
    id: str
    # Its entry states the id explicitly if reading the file would otherwise give the lesson a different one.
    verdict: Verdict


def _in_a_file(verdict: Verdict) -> str:
    """The id that a lesson would get in a file with no other lessons."""
    title = entries.typed(verdict.entry.get("use", verdict.entry.get("title")))
    return verdict.task.plan.id if verdict.task else written_id(verdict.entry) or slug(title) or NO_NAME


def _unshared(rules: RuleSet, lesson: LessonDraft, verdict: Verdict) -> str:
    if written_id(lesson.entry) or entries.typed(lesson.entry.get("title")).strip():
        return _in_a_file(verdict)
    # Ids are English, so this one is the same in whatever language the teacher works.
    return slug(str(short_title(entries.rules_for(rules, lesson.entry), lesson.entry))) or _in_a_file(verdict)


def _named(rules: RuleSet, lessons: Sequence[LessonDraft], language: Language, *, only_ready: bool) -> Iterator[_Named]:
    pairs = list(zip(lessons, verdicts_on(rules, lessons, language), strict=True))
    ours = {_in_a_file(verdict) for lesson, verdict in pairs if "use" in lesson.entry}
    spoken_for, used = ours | {lesson.shared_as for lesson in lessons if lesson.shared_as}, set[str]()
    for lesson, verdict in pairs:
        if only_ready and not verdict.task:
            continue
        name = unwritten = unused(_in_a_file(verdict), used)
        if "use" not in lesson.entry:
            name = lesson.shared_as or unused(_unshared(rules, lesson, verdict), used | spoken_for)
            # An id that has to be written in the file must be unique and short enough.
            if name != unwritten and (name in used | ours or len(name) > LONGEST_ID):
                name = unused(slug(name[: LONGEST_ID - _ROOM_FOR_A_NUMBER]), used | spoken_for)
        used.add(name)
        written = verdict
        if name != unwritten or written_id(verdict.entry) not in ("", name):
            entry = {"id": name} | {key: value for key, value in verdict.entry.items() if key != "id"}
            written = Verdict(entry, verdict.task and with_id(verdict.task, name), verdict.flaws)
        yield _Named(lesson, name, written)


def _digest(verdict: Verdict) -> str:
    return verdict.task.key.partition("~")[2] if verdict.task else ""


def restarts(lesson: LessonDraft, verdict: Verdict) -> bool:
    """Will pupils who have the version that was last shared start this one afresh?"""
    return bool(lesson.shared_as and lesson.shared_digest) and _digest(verdict) not in ("", lesson.shared_digest)


def settle_ids(rules: RuleSet, lessons: Sequence[LessonDraft], language: Language, *, only_ready: bool = True) -> None:
    """Fix the ids of lessons that are about to be shared, or that may have been shared already."""
    for each in list(_named(rules, lessons, language, only_ready=only_ready)):
        each.lesson.shared_as = each.id
        each.lesson.shared_digest = _digest(each.verdict) or each.lesson.shared_digest


def _settle_course_id(draft: CourseDraft) -> None:
    was_shared = any(lesson.shared_as for lesson in draft.lessons)
    draft.id = draft.id or new_course_id(draft.title if was_shared else None)


def note_shared(rules: RuleSet, draft: CourseDraft, language: Language) -> None:
    _settle_course_id(draft)
    settle_ids(rules, draft.lessons, language)


def retitle(draft: CourseDraft, title: str) -> None:
    _settle_course_id(draft)
    draft.title = title


def settle_unknown_ids(draft: CourseDraft) -> None:
    """Settle ids in a stored draft that does not record what was shared. Assume that every ready lesson was."""
    unknown = [lesson for lesson in draft.lessons if lesson.shared_as is None and "use" not in lesson.entry]
    if unknown and draft.rules:
        names = {each.lesson.number: each.id for each in _named(draft.rules, draft.lessons, ENGLISH, only_ready=True)}
        for lesson in unknown:
            lesson.shared_as = names.get(lesson.number, "")


def whole_draft(rules: RuleSet, lessons: Sequence[LessonDraft], language: Language) -> list[Verdict]:
    return [each.verdict for each in _named(rules, lessons, language, only_ready=False)]


def for_pupils(rules: RuleSet, draft: CourseDraft, language: Language) -> Course:
    """The course as pupils get it, with only the lessons that are ready."""
    ready = {each.lesson.number: each.verdict for each in _named(rules, draft.lessons, language, only_ready=True)}
    # Pass the unready lessons too, because one of them may name a new stage.
    verdicts = zip(draft.lessons, verdicts_on(rules, draft.lessons, language), strict=True)
    return finished_course(
        draft.title, draft.id, rules, [ready.get(lesson.number, verdict) for lesson, verdict in verdicts]
    )
