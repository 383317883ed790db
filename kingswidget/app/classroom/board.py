"""The class board: pupils by rules, from the files that they handed in."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import Screen
from kingswidget.app.store.backup import BOARD_KEY
from kingswidget.app.store.store import Store
from kingswidget.engine.file_kinds import SENT_NOTEBOOK
from kingswidget.engine.players import namesakes
from kingswidget.engine.words import count
from kingswidget.teaching.board import HEADINGS, Board, Hurdle, Line
from kingswidget.teaching.check import QUESTIONS
from kingswidget.teaching.pupils import MOST_FILES, Inbox, Received, Standing
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Block, Box, Button, Enlarge, Heading, MarkGrid, Sign, Upload
from kingswidget.ui.scenes.build import are_you_sure, choice, text
from kingswidget.ui.scenes.scene import Page

TITLE, CSV_NAME = "Class board", "class-board.csv"
ABOUT = "Who learned what, from the files that pupils hand in."
LEAD, NOBODY = "{course}: {pupils}.", "Nobody is on the board yet."
HOW = (
    'Each pupil taps "Save for my teacher" among their lessons, or saves their notebook, and gives you the file. '
    "Open them all here at once."
)
NOTHING_YET = "No pupil's file has been read."
PRACTICE = "This is practice, not an exam: a pupil could edit their file."
KEPT = "This tab keeps the names and results until you clear the board or close the tab."
OPEN, CSV, HIDE, BACK = "Open pupils' files", "Download CSV", "Hide names", "For teachers"
OPENED, SOME_LEFT_OUT = "The board has {pupils}.", "The board has {pupils}. It leaves out {files}, listed below."
SOME_LEFT_OUT_NOTE = "The board leaves out {files}, listed below."
WHICH, COURSE = "Course on the board", "{course}: {pupils}"
BY_RULES, STAND_IN, SHOWN_BY = "Pupils by rules", "Pupil {number}", "Pupils who showed it"
DONE, FIRST, LATEST = "Lessons done", "First check, of {most}", "Latest check, of {most}"
FRACTION, NO_CHECK = "{done}/{all}", "—"
UNFINISHED, SO_FAR = "Check not finished", "{answered} answered, {right} right"
WHEN = "{time.day} {time:%b, %H:%M}"
HARDEST, FOUND_HARD = "Hardest lessons", "Hard for {pupils} of the {began} who began it"
SLIPS, STUCK = "{mistakes} and {hints}.", "{mistakes} and {hints}. Not finished by {pupils}."
MOST_BROKEN, NONE_BROKEN = "Rules most often broken", "Nobody has broken a rule."
TROUBLE = "{pupils} of {everybody}, {times}"
LEFT_OUT, NOTES, NOTES_HIDDEN = "Left out: {files}", "About the files", "Show the names to read about the files."
LIST_FILES, FILE = "List the files that count", "{name}: {file}"
REMOVE, REMOVE_FILE = "Remove", "Remove {file}"
CLEAR, CLEARING = "Clear the board", "Clear the board?"
CLEARED = "This tab will forget every name and result. The files themselves stay where they are."

SIGNS: dict[Standing, str] = {"shown": "✓", "helped": "◐", "watched": "○", "broken": "✕", "not begun": "·"}
MOST_TROUBLES = 8


def receive_results(nav: Navigation, store: Store, name: str, data: bytes) -> None:
    (inbox := store.documents.open(BOARD_KEY, Inbox).value).receive(name, data)
    nav.news = partial(_news, inbox)


def _news(inbox: Inbox) -> str:
    board = Board(inbox)
    return (SOME_LEFT_OUT if board.left_out else OPENED).format(
        pupils=count(len(board.lines), "pupil"), files=count(len(board.left_out), "file")
    )


def class_board(nav: Navigation, platform: Platform, store: Store) -> Screen:
    """The class board of the whole app, where the teacher uploads the pupils' files."""
    kept, receive = store.documents.open(BOARD_KEY, Inbox), partial(receive_results, nav, store)
    upload = Upload("board/open", OPEN, receive, SENT_NOTEBOOK.limit, MOST_FILES)
    return BoardScreen(platform, lambda: kept.value, [nav.link("teach", BACK), upload], HOW, removable=True)


class BoardScreen(Screen):
    """`sources` are the controls that add files, and `how` is the advice shown while the board is empty."""

    def __init__(
        self, platform: Platform, inbox: Callable[[], Inbox], sources: Sequence[Block], how: str, *, removable: bool
    ) -> None:
        self._platform, self._inbox, self._sources, self._how = platform, inbox, sources, how
        self._removable = removable
        self._clearing = self._listing = False

    def scene(self) -> Page:
        inbox = self._inbox()
        board = Board(inbox)
        items = [self._controls(board), *self._notes(board)]
        lead = NOBODY
        if board.lines:
            lead = LEAD.format(course=board.names[board.course], pupils=count(len(board.lines), "pupil"))
            items[1:1] = findings(board, hide_names=inbox.hide_names)
        if self._removable and inbox.files:
            items.append(self._files(board))
        page = Page(TITLE, lead, items, style="long class-board" if board.lines else "long")
        if self._clearing:
            sure = Button("clear/sure", CLEAR, self._clear)
            page.sheet = are_you_sure(CLEARING, CLEARED, labels.KEEP_IT, partial(self._ask, False), sure)
        return page

    def still(self) -> Page:
        unnamed = replace(self._inbox(), hide_names=True)
        return BoardScreen(self._platform, lambda: unnamed, [], NOTHING_YET, removable=False).scene()

    def _controls(self, board: Board) -> Block:
        inbox = self._inbox()
        buttons = [*self._sources, Button("hide", HIDE, self._hide, "switch", on=inbox.hide_names)]
        if board.lines:
            buttons += [
                Button("csv", CSV, lambda: self._platform.download(CSV_NAME, board.to_csv(self._platform.language))),
                Enlarge(labels.FULL_SCREEN),
            ]
        items: list[Block] = [*([] if board.lines else [text(self._how)]), Box("actions", buttons)]
        if len(board.courses) > 1:
            options = {
                key: COURSE.format(course=board.names[key], pupils=count(number, "pupil"))
                for key, (_, number) in board.courses.items()
            }
            items.append(choice(WHICH, "course", options, board.course, self._choose))
        small_print = [PRACTICE, *([KEPT] if self._removable else [])]
        if board.left_out and board.lines:
            small_print.insert(0, SOME_LEFT_OUT_NOTE.format(files=count(len(board.left_out), "file")))
        return Box("paper", [*items, text(" ".join(small_print), "quiet")])

    def _notes(self, board: Board) -> list[Block]:
        inbox, remarks = self._inbox(), board.remarks
        if not (board.left_out or remarks):
            return []
        heading = Heading(LEFT_OUT.format(files=count(len(board.left_out), "file")) if board.left_out else NOTES)
        if inbox.hide_names:
            return [Box("paper", [heading, text(NOTES_HIDDEN)])]
        refused = [
            self._file(each, board.left_out[each.number]) for each in inbox.files if each.number in board.left_out
        ]
        return [Box("paper", [heading, *refused, *(Box("note hint", [text(words)]) for words in remarks)])]

    def _files(self, board: Board) -> Block:
        inbox, rows = self._inbox(), []
        buttons = [Button("clear", CLEAR, partial(self._ask, True))]
        if board.lines and not inbox.hide_names:
            buttons.insert(0, Button("files", LIST_FILES, self._list, "switch", on=self._listing))
            for line in board.lines if self._listing else ():
                rows.append(self._file(line, FILE.format(name=line.name, file=line.file)))
        return Box("paper", [Box("actions", buttons), *rows])

    def _file(self, each: Received | Line, words: str) -> Block:
        take_out = partial(self._inbox().remove, each.number)
        remove = Button(f"remove/{each.number}", REMOVE, take_out, name=REMOVE_FILE.format(file=each.file))
        return Box("board-file", [text(words), *([remove] if self._removable else [])])

    def _hide(self) -> None:
        self._inbox().hide_names ^= True

    def _list(self) -> None:
        self._listing ^= True

    def _choose(self, course: str) -> None:
        self._inbox().course = course

    def _ask(self, clearing: bool) -> None:
        self._clearing = clearing

    def _clear(self) -> None:
        inbox = self._inbox()
        inbox.files, inbox.course, self._clearing = [], "", False


def findings(board: Board, *, hide_names: bool) -> list[Block]:
    return [_by_rules(board, hide_names=hide_names), *_hurdles(board), _troubles(board)]


def _by_rules(board: Board, *, hide_names: bool) -> Block:
    lines = board.lines
    if hide_names:
        # Sort by the pupils' random codes, because alphabetical order would give the names away.
        mixed = sorted(lines, key=lambda line: line.pupil.code[::-1])
        lines = [line._replace(name=STAND_IN.format(number=number)) for number, line in enumerate(mixed, 1)]
    checked = any(line.pupil.checks for line in lines)
    dated = bool(namesakes([line.pupil.name for line in lines]))
    head = [HEADINGS["name"], *[HEADINGS["handed_in"]] * dated, DONE, HEADINGS["stars"]]
    head += [FIRST.format(most=QUESTIONS), LATEST.format(most=QUESTIONS)] if checked else []
    begun = any(line.pupil.unfinished for line in lines)
    head += [UNFINISHED] * begun

    def row(line: Line) -> list[str]:
        pupil = line.pupil
        checks = [NO_CHECK if score is None else str(score) for score in (pupil.first, pupil.latest) if checked]
        so_far = SO_FAR.format(right=sum(pupil.unfinished), answered=len(pupil.unfinished))
        checks += [so_far if pupil.unfinished else NO_CHECK] * begun
        figures = [FRACTION.format(done=pupil.done, all=pupil.lessons), str(pupil.stars), *checks]
        when = [WHEN.format(time=line.handed_in)] * dated
        return [line.name, *when, *figures, *(line.standing(rule) for rule in board.rules)]

    totals = [str(sum(line.standing(rule) == "shown" for line in lines)) for rule in board.rules]
    marks = MarkGrid(
        BY_RULES,
        [[*head, *(rule.title for rule in board.rules)], *map(row, lines)],
        len(head),
        [Sign(standing, SIGNS[standing], label) for standing, label in board.standings.items()],
        [SHOWN_BY, *totals] if totals else [],
    )
    return Box("paper", [marks])


def _hurdles(board: Board) -> list[Block]:
    def card(each: Hurdle) -> Block:
        slips = (STUCK if each.unfinished else SLIPS).format(
            mistakes=count(each.mistakes, "mistake"),
            hints=count(each.hints, "hint"),
            pupils=count(each.unfinished, "pupil"),
        )
        hard = FOUND_HARD.format(pupils=each.pupils, began=each.began)
        return Box("board-trouble", [text(each.title, "name"), text(hard), text(slips, "quiet")])

    cards = list(map(card, board.hurdles[:MOST_TROUBLES]))
    return [Box("paper", [Heading(HARDEST), Box("board-troubles", cards)])] if cards else []


def _troubles(board: Board) -> Block:
    everybody = count(len(board.lines), "pupil")
    rows: list[Block] = [
        Box(
            "board-trouble",
            [
                text(rule.title, "name"),
                text(TROUBLE.format(pupils=pupils, everybody=everybody, times=count(times, "time"))),
                text(rule.text, "quiet"),
            ],
        )
        for rule, pupils, times in board.troubles[:MOST_TROUBLES]
    ]
    return Box("paper", [Heading(MOST_BROKEN), Box("board-troubles", rows) if rows else text(NONE_BROKEN)])
