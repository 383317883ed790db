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
from kingswidget.engine.words import count
from kingswidget.teaching.texts import LONGEST_TITLE
from kingswidget.teaching.words import sentences
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Block, Box, Button, Heading, Input, Sheet, Upload
from kingswidget.ui.scenes.build import are_you_sure, caution, text
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import listed

TITLE, LEAD = "Make a lesson", "For {game}. Your course is kept in this browser as you go."
YOUR_COURSE, COURSE_TITLE, NO_TITLE = "Your course", "The course's title", "Give your course a title"
RESTARTS = "It has new cards, a new goal or a new right answer, so pupils will start it afresh."
RESTARTING = {
    True: "Lesson {numbers} has new cards, a new goal or a new right answer. Pupils who did it will start it afresh.",
    False: "Lessons {numbers} have new cards, goals or right answers. Pupils who did them will start them afresh.",
}
NUMBERED, READY, LACKS = "{number}. {title}", "Ready.", "Not ready: {lack}"
UP, DOWN, DUPLICATE, DELETE = "Move up: {title}", "Move down: {title}", "Copy", "Delete"
DUPLICATE_IT, DELETE_IT = "Copy: {title}", "Delete: {title}"
DELETING, LOST = "Delete “{title}”?", "This lesson will be gone from your course."
SHARE, SHARE_TITLE = "Download, share or print", "Give it to your class"
NOT_READY = {
    True: "Lesson {numbers} is not ready, so pupils will not get it.",
    False: "Lessons {numbers} are not ready, so pupils will not get them.",
}
NONE_READY = "No lesson is ready for pupils yet."
KEEP_ALL, DOWNLOAD_ALL = (
    "This file has every lesson, ready or not. Open it here to carry on.",
    "Download my whole draft",
)
OPEN, NEW_COURSE = "Open a course to edit", "Start a new course"
CLEARING, ALL_LOST = "Start a new course?", "The {lessons} of this one will be gone, unless you download them first."
CLEAR = "Clear this course"
WHICH, ALREADY = "You have a course here already", "It has {ours}, and the file has {theirs}."
ADD_THEM, REPLACE = "Add the file's lessons to mine", "Replace mine with the file"
OPENED, TO_MEND = "Opened {name!r}, with {lessons}.", "Those that are not ready say what to mend."
PASSED_OVER = "This was left out. {mistakes}"
OTHER_RULES, USE_RULES = "This course has other house rules than are on now.", "Change it to the rules that are on"
BACK_TO_TEACHERS, BACK_TO_TABLE = "For teachers", "Back to the table"


class DraftScreen(Screen):
    def __init__(self, bench: Bench) -> None:
        self._bench, self._nav, self._platform, self._setup = bench, bench.nav, bench.platform, bench.setup

    @property
    def moment(self) -> Hashable:
        return self._nav.sheet

    def _verdicts(self) -> list[Verdict]:
        return verdicts_on(self._bench.rules, self._bench.draft.lessons)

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
        more += nav.way_to("teach", BACK_TO_TEACHERS)
        items = [*course, Box("paper", ways_to_start(bench)), Box("paper", [Box("actions", more)])]
        lead = LEAD.format(game=preset_of(setup.rules).title)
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
            LACKS.format(lack=verdict.flaws[0].text) if verdict.flaws else READY,
            RESTARTS * ids.restarts(lesson, verdict),
            *verdict.remarks[:1],
        )
        label, style = NUMBERED.format(number=place + 1, title=title), "kept sound" if verdict.task else "kept unsound"
        tools = [
            Button(f"{key}/{number}", sign, partial(self._move, number, way), name=name.format(title=title))
            for key, sign, way, name in (("up", "↑", -1, UP), ("down", "↓", 1, DOWN))
            if 0 <= place + way < len(self._bench.draft.lessons)
        ]
        if "use" not in lesson.entry:
            twin = partial(self._bench.duplicate, lesson, title)
            tools.append(Button(f"twin/{number}", DUPLICATE, twin, name=DUPLICATE_IT.format(title=title)))
        tools.append(self._opener(f"delete/{number}", DELETE, partial(self._deleting, number, title)))
        tools[-1].name = DELETE_IT.format(title=title)
        edit = self._nav.link(OpenLesson(self._bench, number).path(), label, style, detail)
        return Box("kept-row", [edit, Box("row-tools", tools)])

    def _retitle(self, title: str) -> None:
        ids.retitle(self._bench.draft, title[:LONGEST_TITLE])

    def _move(self, number: int, way: int) -> None:
        lessons = self._bench.draft.lessons
        place = [lesson.number for lesson in lessons].index(number)
        lessons.insert(place + way, lessons.pop(place))

    def _opener(self, name: str, label: str, sheet: Callable[[], Sheet], style: str = "") -> Button:
        return Button(f"open/{name}", label, partial(self._show, sheet), style)

    def _show(self, sheet: Callable[[], Sheet] | None = None) -> None:
        self._nav.sheet = sheet

    def _keep_only(self, lessons: list[LessonDraft]) -> None:
        draft, self._nav.sheet = self._bench.draft, None
        draft.lessons = lessons
        if not lessons:
            draft.title = draft.id = ""

    def _deleting(self, number: int, title: str) -> Sheet:
        rest = [lesson for lesson in self._bench.draft.lessons if lesson.number != number]
        sure = Button("delete", DELETE, partial(self._keep_only, rest))
        return are_you_sure(DELETING.format(title=title), LOST, labels.KEEP_IT, self._show, sure)

    def _clearing(self) -> Sheet:
        words = ALL_LOST.format(lessons=count(len(self._bench.draft.lessons), "lesson"))
        sheet = are_you_sure(
            CLEARING, words, labels.KEEP_IT, self._show, Button("clear", CLEAR, partial(self._keep_only, []))
        )
        sheet.items = [*sheet.items, self._download_all()]
        return sheet

    def _download_all(self) -> Button:
        def download() -> None:
            draft, rules = self._bench.draft, self._bench.rules
            self._platform.download(
                *files.unfinished_file(draft.title, draft.id, rules, ids.whole_draft(rules, draft.lessons))
            )

        return Button("draft/download", DOWNLOAD_ALL, download)

    def _share(self) -> None:
        pairs = zip(self._bench.draft.lessons, self._verdicts(), strict=True)
        restarting = [number for number, pair in enumerate(pairs, 1) if ids.restarts(*pair)]
        ids.note_shared(self._bench.rules, self._bench.draft)
        self._show(partial(self._sharing, restarting))

    def _sharing(self, restarting: list[int]) -> Sheet:
        nav, platform, setup, verdicts = self._nav, self._platform, self._setup, self._verdicts()
        course = ids.for_pupils(self._bench.rules, self._bench.draft)
        items = caution(RESTARTING[len(restarting) == 1].format(numbers=listed(restarting)) if restarting else "")
        if unready := [number for number, verdict in enumerate(verdicts, 1) if not verdict.task]:
            said = NOT_READY[len(unready) == 1].format(numbers=listed(unready)) if course else NONE_READY
            items += caution(said)
        if course:
            items += [*share_blocks(nav, platform, course), print_button(nav, platform, setup, "", course)]
        items += [text(KEEP_ALL, "quiet"), self._download_all()] if unready else []
        return Sheet(SHARE_TITLE, items, [Button("close", labels.DONE, self._show, "primary")], "small")

    def receive(self, name: str, data: bytes) -> None:
        setup, (theirs, mistakes) = self._setup, files.draft_from(data, name)
        assert theirs.rules
        if theirs.rules.preset != setup.rules.preset:
            setup.choose_game(theirs.rules.preset)
        take = partial(self._take, name, theirs, mistakes)
        if self._bench.draft.lessons:
            self._show(partial(self._choosing, theirs, take))
        else:
            take(True)

    def _choosing(self, theirs: CourseDraft, take: Callable[[bool], None]) -> Sheet:
        ours, others = (count(len(draft.lessons), "lesson") for draft in (self._bench.draft, theirs))
        actions = [
            Button("file/add", ADD_THEM, partial(take, False), "primary"),
            Button("file/replace", REPLACE, partial(take, True)),
            Button("close", labels.CANCEL, self._show),
        ]
        return Sheet(WHICH, [text(ALREADY.format(ours=ours, theirs=others)), self._download_all()], actions, "small")

    def _take(self, name: str, theirs: CourseDraft, mistakes: list[str], replacing: bool) -> None:
        nav, setup, draft = self._nav, self._setup, self._bench.draft
        self._keep_only([] if replacing else draft.lessons)
        is_new = not draft.lessons
        draft.add(theirs.rules or setup.rules, theirs.lessons)
        draft.title, draft.id = draft.title or theirs.title, draft.id or (theirs.id if is_new else "")
        opened = OPENED.format(name=name, lessons=count(len(theirs.lessons), "lesson"))
        nav.news = opened if all(verdict.task for verdict in self._verdicts()) else f"{opened} {TO_MEND}"
        nav.problem = PASSED_OVER.format(mistakes=" ".join(mistakes)) if mistakes else ""
