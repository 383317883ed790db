"""The draft as a whole: its lessons in order, and the ways to get it to a class."""

from collections.abc import Callable, Hashable
from functools import partial

from kingswidget.app.learn import print_button
from kingswidget.app.maker import entries, files, ids
from kingswidget.app.maker.bench import Bench, OpenLesson
from kingswidget.app.maker.review import Verdict, verdicts_on
from kingswidget.app.maker.starts import ADD_OURS, ways_to_start
from kingswidget.app.maker.stored import CourseDraft, LessonDraft
from kingswidget.app.share import share_blocks
from kingswidget.app.shell.screen import Screen
from kingswidget.engine.file_kinds import COURSE
from kingswidget.engine.presets import alike, preset_of
from kingswidget.teaching.texts import LONGEST_TITLE
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Block, Box, Button, Heading, Input, Sheet, Upload
from kingswidget.ui.scenes.build import are_you_sure, caution, text
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import Words, joined, listed, msg, sentences

TITLE, LEAD = msg("Make a lesson"), msg("For {game}. Your course is kept in this browser as you go.")
YOUR_COURSE, COURSE_TITLE, NO_TITLE = msg("Your course"), msg("The course's title"), msg("Give your course a title")
RESTARTS = msg("It has new cards, a new goal or a new right answer, so pupils will start it afresh.")
RESTARTING = msg(
    "{count, plural, one {Lesson {numbers} has new cards, a new goal or a new right answer. Pupils who did it will "
    "start it afresh.} other {Lessons {numbers} have new cards, goals or right answers. Pupils who did them will "
    "start them afresh.}}"
)
NUMBERED, READY, LACKS = msg("{number}. {title}"), msg("Ready.", "a lesson"), msg("Not ready: {lack}")
UP, DOWN, DUPLICATE, DELETE = msg("Move up: {title}"), msg("Move down: {title}"), msg("Copy"), msg("Delete")
DUPLICATE_IT, DELETE_IT = msg("Copy: {title}"), msg("Delete: {title}")
DELETING, LOST = msg("Delete “{title}”?"), msg("This lesson will be gone from your course.")
SHARE, SHARE_TITLE = msg("Download, share or print"), msg("Give it to your class")
NOT_READY = msg(
    "{count, plural, one {Lesson {numbers} is not ready, so pupils will not get it.} other {Lessons {numbers} are "
    "not ready, so pupils will not get them.}}"
)
NONE_READY = msg("No lesson is ready for pupils yet.")
KEEP_ALL = msg("This file has every lesson, ready or not. Open it here to carry on.")
DOWNLOAD_ALL = msg("Download my whole draft")
OPEN, NEW_COURSE = msg("Open a course to edit"), msg("Start a new course")
CLEARING = msg("Start a new course?")
ALL_LOST = msg(
    "The {lessons, plural, one {# lesson} other {# lessons}} of this one will be gone, unless you download them first."
)
CLEAR = msg("Clear this course")
WHICH = msg("You have a course here already")
ALREADY = msg(
    "It has {ours, plural, one {# lesson} other {# lessons}}, and the file has {theirs, plural, one {# lesson} "
    "other {# lessons}}."
)
ADD_THEM, REPLACE = msg("Add the file's lessons to mine"), msg("Replace mine with the file")
OPENED = msg("Opened {name}, with {lessons, plural, one {# lesson} other {# lessons}}.")
TO_MEND = msg("Those that are not ready say what to mend.")
PASSED_OVER = msg("This was left out. {mistakes}")
OTHER_RULES = msg("This course has other house rules than are on now.")
USE_RULES = msg("Change it to the rules that are on")
BACK_TO_TABLE = msg("Back to the table")


class DraftScreen(Screen):
    def __init__(self, bench: Bench) -> None:
        self._bench, self._nav, self._platform, self._setup = bench, bench.nav, bench.platform, bench.setup

    @property
    def moment(self) -> Hashable:
        return self._nav.sheet

    def _verdicts(self) -> list[Verdict]:
        return verdicts_on(self._bench.rules, self._bench.draft.lessons, self._bench.language)

    def scene(self) -> Page:
        nav, setup, bench = self._nav, self._setup, self._bench
        more: list[Block] = [Upload("draft/open", OPEN, self.receive, COURSE.limit)]
        if bench.draft.lessons:
            course = [Box("paper", self._course())]
            more.append(self._opener("clear", NEW_COURSE, self._clearing))
        else:
            course = []
            more.insert(0, nav.link("make/ours", ADD_OURS))
        if table := bench.came_from.path:
            more.append(Button("table", BACK_TO_TABLE, partial(nav.go, table, tapped=False)))
        more += nav.way_to("teach", labels.FOR_TEACHERS)
        items = [*course, Box("paper", ways_to_start(bench)), Box("paper", [Box("actions", more)])]
        lead = LEAD(game=preset_of(setup.rules).title)
        return Page(TITLE, lead, items, style="long making")

    def _course(self) -> list[Block]:
        bench, draft = self._bench, self._bench.draft
        title = Input("course/title", COURSE_TITLE, draft.title, self._retitle, LONGEST_TITLE, NO_TITLE)
        blocks: list[Block] = [Heading(YOUR_COURSE), title]
        if not alike(bench.rules, self._setup.rules):
            blocks += [*caution(OTHER_RULES), Button("rules", USE_RULES, partial(bench.use_rules, self._setup.rules))]
        for place, (lesson, verdict) in enumerate(zip(draft.lessons, self._verdicts(), strict=True)):
            if stage := entries.typed(lesson.entry.get("stage")).strip():
                blocks.append(text(stage, "lead"))
            blocks.append(self._row(place, lesson, verdict))
        share = Button("open/share", SHARE, self._share, "primary")
        return [*blocks, Box("actions", [self._nav.link("make/ours", ADD_OURS), share])]

    def _row(self, place: int, lesson: LessonDraft, verdict: Verdict) -> Box:
        number, title, kind = lesson.number, verdict.title, entries.kind_name(lesson.entry)
        detail = sentences(
            kind,
            LACKS(lack=verdict.flaws[0].text) if verdict.flaws else READY,
            RESTARTS if ids.restarts(lesson, verdict) else "",
            *verdict.remarks[:1],
        )
        label, style = NUMBERED(number=place + 1, title=title), "kept sound" if verdict.task else "kept unsound"
        tools = [
            Button(f"{key}/{number}", sign, partial(self._move, number, way), name=name(title=title))
            for key, sign, way, name in (("up", "↑", -1, UP), ("down", "↓", 1, DOWN))
            if 0 <= place + way < len(self._bench.draft.lessons)
        ]
        if "use" not in lesson.entry:
            twin = partial(self._bench.duplicate, lesson, title)
            tools.append(Button(f"twin/{number}", DUPLICATE, twin, name=DUPLICATE_IT(title=title)))
        tools.append(self._opener(f"delete/{number}", DELETE, partial(self._deleting, number, title)))
        tools[-1].name = DELETE_IT(title=title)
        edit = self._nav.link(OpenLesson(self._bench, number).path(), label, style, detail)
        return Box("kept-row", [edit, Box("row-tools", tools)])

    def _retitle(self, title: str) -> None:
        ids.retitle(self._bench.draft, title[:LONGEST_TITLE])

    def _move(self, number: int, way: int) -> None:
        lessons = self._bench.draft.lessons
        place = [lesson.number for lesson in lessons].index(number)
        lessons.insert(place + way, lessons.pop(place))

    def _opener(self, name: str, label: Words, sheet: Callable[[], Sheet], style: str = "") -> Button:
        return Button(f"open/{name}", label, partial(self._show, sheet), style)

    def _show(self, sheet: Callable[[], Sheet] | None = None) -> None:
        self._nav.sheet = sheet

    def _keep_only(self, lessons: list[LessonDraft]) -> None:
        draft, self._nav.sheet = self._bench.draft, None
        draft.lessons = lessons
        if not lessons:
            draft.title = draft.id = ""

    def _deleting(self, number: int, title: Words) -> Sheet:
        rest = [lesson for lesson in self._bench.draft.lessons if lesson.number != number]
        sure = Button("delete", DELETE, partial(self._keep_only, rest))
        return are_you_sure(DELETING(title=title), LOST, labels.KEEP_IT, self._show, sure)

    def _clearing(self) -> Sheet:
        words = ALL_LOST(lessons=len(self._bench.draft.lessons))
        sheet = are_you_sure(
            CLEARING, words, labels.KEEP_IT, self._show, Button("clear", CLEAR, partial(self._keep_only, []))
        )
        sheet.items = [*sheet.items, self._download_all()]
        return sheet

    def _download_all(self) -> Button:
        def download() -> None:
            draft, rules = self._bench.draft, self._bench.rules
            self._platform.download(
                *files.unfinished_file(
                    draft.title, draft.id, rules, ids.whole_draft(rules, draft.lessons, self._bench.language)
                )
            )

        return Button("draft/download", DOWNLOAD_ALL, download)

    def _share(self) -> None:
        pairs = zip(self._bench.draft.lessons, self._verdicts(), strict=True)
        restarting = [number for number, pair in enumerate(pairs, 1) if ids.restarts(*pair)]
        ids.note_shared(self._bench.rules, self._bench.draft, self._bench.language)
        self._show(partial(self._sharing, restarting))

    def _sharing(self, restarting: list[int]) -> Sheet:
        nav, platform, setup, verdicts = self._nav, self._platform, self._setup, self._verdicts()
        course = ids.for_pupils(self._bench.rules, self._bench.draft, self._bench.language)
        items = caution(RESTARTING(count=len(restarting), numbers=listed(restarting)) if restarting else "")
        if unready := [number for number, verdict in enumerate(verdicts, 1) if not verdict.task]:
            said = NOT_READY(count=len(unready), numbers=listed(unready)) if course else NONE_READY
            items += caution(said)
        if course:
            items += [*share_blocks(nav, platform, course), print_button(nav, platform, setup, "", course)]
        items += [text(KEEP_ALL, "quiet"), self._download_all()] if unready else []
        return Sheet(SHARE_TITLE, items, [Button("close", labels.DONE, self._show, "primary")], "small")

    def receive(self, name: str, data: bytes) -> None:
        setup, (theirs, mistakes) = self._setup, files.draft_from(data, name, self._bench.language)
        assert theirs.rules
        if theirs.rules.preset != setup.rules.preset:
            setup.choose_game(theirs.rules.preset)
        take = partial(self._take, name, theirs, mistakes)
        if self._bench.draft.lessons:
            self._show(partial(self._choosing, theirs, take))
        else:
            take(True)

    def _choosing(self, theirs: CourseDraft, take: Callable[[bool], None]) -> Sheet:
        ours, others = (len(draft.lessons) for draft in (self._bench.draft, theirs))
        actions = [
            Button("file/add", ADD_THEM, partial(take, False), "primary"),
            Button("file/replace", REPLACE, partial(take, True)),
            Button("close", labels.CANCEL, self._show),
        ]
        return Sheet(WHICH, [text(ALREADY(ours=ours, theirs=others)), self._download_all()], actions, "small")

    def _take(self, name: str, theirs: CourseDraft, mistakes: list[Words], replacing: bool) -> None:
        nav, setup, draft = self._nav, self._setup, self._bench.draft
        self._keep_only([] if replacing else draft.lessons)
        is_new = not draft.lessons
        draft.add(theirs.rules or setup.rules, theirs.lessons)
        draft.title, draft.id = draft.title or theirs.title, draft.id or (theirs.id if is_new else "")
        opened = OPENED(name=repr(name), lessons=len(theirs.lessons))
        nav.news = opened if all(verdict.task for verdict in self._verdicts()) else sentences(opened, TO_MEND)
        nav.problem = PASSED_OVER(mistakes=joined(" ", mistakes)) if mistakes else ""
