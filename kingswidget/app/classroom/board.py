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
from kingswidget.engine.rules import title_of, words_of
from kingswidget.teaching.board import HEADINGS, Board, Hurdle, Line
from kingswidget.teaching.check import QUESTIONS
from kingswidget.teaching.pupils import MOST_FILES, Inbox, Received, Standing
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Block, Box, Button, Enlarge, Heading, MarkGrid, Sign, Upload
from kingswidget.ui.scenes.build import are_you_sure, choice, text
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import Message, Words, joined, msg, sentences

TITLE, CSV_NAME = msg("Class board"), "class-board.csv"
ABOUT = msg("Who learned what, from the files that pupils hand in.")
LEAD, NOBODY = msg("{course}: {pupils, plural, one {# pupil} other {# pupils}}."), msg("Nobody is on the board yet.")
HOW = msg(
    'Each pupil taps "{button}" among their lessons, or saves their notebook, and gives you the file. '
    "Open them all here at once.",
    button=labels.HAND_IN,
)
NOTHING_YET = msg("No pupil's file has been read.")
PRACTICE = msg("This is practice, not an exam: a pupil could edit their file.")
KEPT = msg("This tab keeps the names and results until you clear the board or close the tab.")
OPEN, CSV, HIDE = msg("Open pupils' files"), msg("Download CSV"), msg("Hide names")
OPENED = msg("The board has {pupils, plural, one {# pupil} other {# pupils}}.")
SOME_LEFT_OUT = msg(
    "The board has {pupils, plural, one {# pupil} other {# pupils}}. It leaves out {files, plural, one {# file} "
    "other {# files}}, listed below."
)
SOME_LEFT_OUT_NOTE = msg("The board leaves out {files, plural, one {# file} other {# files}}, listed below.")
WHICH, COURSE = msg("Course on the board"), msg("{course}: {pupils, plural, one {# pupil} other {# pupils}}")
BY_RULES, STAND_IN, SHOWN_BY = msg("Pupils by rules"), msg("Pupil {number}"), msg("Pupils who showed it")
DONE, FIRST, LATEST = msg("Lessons done"), msg("First check, of {most}"), msg("Latest check, of {most}")
FRACTION, NO_CHECK = msg("{done}/{all}"), "—"
UNFINISHED, SO_FAR = msg("Check not finished"), msg("{answered} answered, {right} right")
WHEN = msg(
    "{day} {month, select, 1 {Jan} 2 {Feb} 3 {Mar} 4 {Apr} 5 {May} 6 {Jun} 7 {Jul} 8 {Aug} 9 {Sep} 10 {Oct} 11 "
    "{Nov} other {Dec}}, {time}"
)
HARDEST, FOUND_HARD = msg("Hardest lessons"), msg("Hard for {pupils} of the {began} who began it")
SLIPS = msg("{mistakes, plural, one {# mistake} other {# mistakes}} and {hints, plural, one {# hint} other {# hints}}.")
STUCK = msg("Not finished by {pupils, plural, one {# pupil} other {# pupils}}.")
MOST_BROKEN, NONE_BROKEN = msg("Rules most often broken"), msg("Nobody has broken a rule.")
TROUBLE = msg(
    "{pupils} of {everybody, plural, one {# pupil} other {# pupils}}, {times, plural, one {# time} other {# times}}"
)
LEFT_OUT = msg("Left out: {files, plural, one {# file} other {# files}}")
NOTES = msg("About the files")
NOTES_HIDDEN = msg("Show the names to read about the files.")
LIST_FILES, FILE = msg("List the files that count"), msg("{name}: {file}")
REMOVE_FILE = msg("Remove {file}")
CLEAR, CLEARING = msg("Clear the board"), msg("Clear the board?")
CLEARED = msg("This tab will forget every name and result. The files themselves stay where they are.")

SIGNS: dict[Standing, str] = {"shown": "✓", "helped": "◐", "watched": "○", "broken": "✕", "not begun": "·"}
MOST_TROUBLES = 8


def receive_results(nav: Navigation, store: Store, name: str, data: bytes) -> None:
    (inbox := store.documents.open(BOARD_KEY, Inbox).value).receive(name, data)
    nav.news = partial(_news, inbox)


def _news(inbox: Inbox) -> Message:
    board = Board(inbox)
    return (SOME_LEFT_OUT if board.left_out else OPENED)(pupils=len(board.lines), files=len(board.left_out))


def class_board(nav: Navigation, platform: Platform, store: Store) -> Screen:
    """The class board of the whole app, where the teacher uploads the pupils' files."""
    kept, receive = store.documents.open(BOARD_KEY, Inbox), partial(receive_results, nav, store)
    upload = Upload("board/open", OPEN, receive, SENT_NOTEBOOK.limit, MOST_FILES)
    return BoardScreen(
        platform, lambda: kept.value, [nav.link("teach", labels.FOR_TEACHERS), upload], HOW, removable=True
    )


class BoardScreen(Screen):
    """`sources` are the controls that add files, and `how` is the advice shown while the board is empty."""

    def __init__(
        self, platform: Platform, inbox: Callable[[], Inbox], sources: Sequence[Block], how: Words, *, removable: bool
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
            lead = LEAD(course=board.names[board.course], pupils=len(board.lines))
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
                Button("csv", CSV, lambda: self._platform.download_csv(CSV_NAME, board.to_csv)),
                Enlarge(labels.FULL_SCREEN),
            ]
        items: list[Block] = [*([] if board.lines else [text(self._how)]), Box("actions", buttons)]
        if len(board.courses) > 1:
            options = {
                key: COURSE(course=board.names[key], pupils=number) for key, (_, number) in board.courses.items()
            }
            items.append(choice(WHICH, "course", options, board.course, self._choose))
        small_print = [PRACTICE, *([KEPT] if self._removable else [])]
        if board.left_out and board.lines:
            small_print.insert(0, SOME_LEFT_OUT_NOTE(files=len(board.left_out)))
        return Box("paper", [*items, text(joined(" ", small_print), "quiet")])

    def _notes(self, board: Board) -> list[Block]:
        inbox, remarks = self._inbox(), board.remarks
        if not (board.left_out or remarks):
            return []
        heading = Heading(LEFT_OUT(files=len(board.left_out)) if board.left_out else NOTES)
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
                rows.append(self._file(line, FILE(name=line.name, file=line.file)))
        return Box("paper", [Box("actions", buttons), *rows])

    def _file(self, each: Received | Line, words: Words) -> Block:
        take_out = partial(self._inbox().remove, each.number)
        remove = Button(f"remove/{each.number}", labels.REMOVE, take_out, name=REMOVE_FILE(file=each.file))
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
        lines = sorted(lines, key=lambda line: line.pupil.code[::-1])
    names = [STAND_IN(number=number) if hide_names else line.name for number, line in enumerate(lines, 1)]
    checked = any(line.pupil.checks for line in lines)
    dated = bool(namesakes([line.pupil.name for line in lines]))
    head = [HEADINGS["name"], *[HEADINGS["handed_in"]] * dated, DONE, HEADINGS["stars"]]
    head += [FIRST(most=QUESTIONS), LATEST(most=QUESTIONS)] if checked else []
    begun = any(line.pupil.unfinished for line in lines)
    head += [UNFINISHED] * begun

    def row(name: Words, line: Line) -> list[Words]:
        pupil = line.pupil
        checks: list[Words] = [
            NO_CHECK if score is None else str(score) for score in (pupil.first, pupil.latest) if checked
        ]
        so_far = SO_FAR(right=sum(pupil.unfinished), answered=len(pupil.unfinished))
        checks += [so_far if pupil.unfinished else NO_CHECK] * begun
        figures = [FRACTION(done=pupil.done, all=pupil.lessons), str(pupil.stars), *checks]
        time = line.handed_in
        when = [WHEN(day=time.day, month=time.month, time=f"{time:%H:%M}")] * dated
        return [name, *when, *figures, *(line.standing(rule) for rule in board.rules)]

    totals = [str(sum(line.standing(rule) == "shown" for line in lines)) for rule in board.rules]
    marks = MarkGrid(
        BY_RULES,
        [[*head, *(title_of(rule) for rule in board.rules)], *map(row, names, lines)],
        len(head),
        [Sign(standing, SIGNS[standing], label) for standing, label in board.standings.items()],
        [SHOWN_BY, *totals] if totals else [],
    )
    return Box("paper", [marks])


def _hurdles(board: Board) -> list[Block]:
    def card(each: Hurdle) -> Block:
        stuck = STUCK(pupils=each.unfinished) if each.unfinished else ""
        slips = sentences(SLIPS(mistakes=each.mistakes, hints=each.hints), stuck)
        hard = FOUND_HARD(pupils=each.pupils, began=each.began)
        return Box("board-trouble", [text(each.title, "name"), text(hard), text(slips, "quiet")])

    cards = list(map(card, board.hurdles[:MOST_TROUBLES]))
    return [Box("paper", [Heading(HARDEST), Box("board-troubles", cards)])] if cards else []


def _troubles(board: Board) -> Block:
    everybody = len(board.lines)
    rows: list[Block] = [
        Box(
            "board-trouble",
            [
                text(title_of(rule), "name"),
                text(TROUBLE(pupils=pupils, everybody=everybody, times=times)),
                text(words_of(rule), "quiet"),
            ],
        )
        for rule, pupils, times in board.troubles[:MOST_TROUBLES]
    ]
    return Box("paper", [Heading(MOST_BROKEN), Box("board-troubles", rows) if rows else text(NONE_BROKEN)])
