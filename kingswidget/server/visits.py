"""One page in a room. Its session runs in the server's process, but a pupil's lessons run in the worker."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from kingswidget.app.rooms.presence import Presence
from kingswidget.app.rooms.pupil import Assignment, PupilSession, Report
from kingswidget.app.rooms.screens.door import AtLessons
from kingswidget.app.rooms.session import RoomSession
from kingswidget.app.rooms.store import StoreError
from kingswidget.app.shell.messages import Command, Reply
from kingswidget.app.shell.public_address import Hosting
from kingswidget.engine.errors import InputError
from kingswidget.server.disk import Disk
from kingswidget.server.remote import RemoteSession
from kingswidget.server.worker import Worker
from kingswidget.ui.scenes.blocks import Action
from kingswidget.words import msg

REOPEN = Command({"reopen": True})
"""The page answers with its address and its storage, as it did at first, and gets a new session."""
NOT_STORED = msg(
    "The server could not store your work just now. Carry on, and tell your teacher that its disk may be full."
)


def _refuse(error: InputError) -> None:
    raise error


def _lessons_of(assignment: Assignment, language: str) -> PupilSession:
    session = PupilSession(assignment)
    session.hosting = Hosting(language=language)
    return session


class RoomVisit:
    def __init__(self, new_session: Callable[[], RoomSession], worker: Worker, disk: Disk) -> None:
        self._new_session, self._worker, self._disk = new_session, worker, disk
        self._session = new_session()
        self._lessons: RemoteSession[PupilSession] | None = None
        # This is the pupil's name as it was when those lessons were opened.
        self._pupil: str | None = None
        self._push: Callable[[list[Reply]], None] = lambda _: None
        # This is true once the page has gone, or while it has yet to obey `REOPEN`. Its pending requests are dropped.
        self._lapsed = False

    def start(self, push: Callable[[list[Reply]], None]) -> None:
        self._push = push
        self._session.start(push)

    async def receive(self, message: object, data: bytes | None) -> list[Reply]:
        if isinstance(message, dict) and "opened" in message:
            replies = self._open(message)
        elif self._lapsed:
            return [Command({})]
        else:
            replies = [] if self._lessons else self._fitting(self._session.receive(message, data))
        if self._lessons:
            return await self._study(self._lessons, message, data)
        return await self._with_jobs(replies)

    def close(self) -> None:
        self._lapsed = True
        self._session.close()
        if self._lessons:
            self._lessons.close()

    def _open(self, message: object) -> list[Reply]:
        # Open the new session before closing the old one, so that the room never sees this visitor leave.
        session = self._new_session()
        try:
            replies = session.receive(message)
        finally:
            self.close()
            self._session, self._lessons, self._pupil, self._lapsed = session, None, None, False
        session.follow(self._pushed)
        if isinstance(session.screen, AtLessons) and (presence := session.presence):
            room, state = presence.room, presence.state
            assert state.lessons
            assignment = Assignment(room.code, presence.me, state.rules, state.lessons, room.course)
            self._lessons = RemoteSession(self._worker, partial(_lessons_of, assignment, session.hosting.language))
            self._pupil = presence.me.name
        return replies

    def _pushed(self, replies: list[Reply]) -> None:
        if not self._lapsed and (fitting := self._fitting(replies)):
            self._push(fitting)

    def _fitting(self, replies: list[Reply]) -> list[Reply]:
        """Return the replies to send.

        A pupil at lessons gets none, and a page that starts or stops lessons gets `REOPEN`.
        """
        screen = self._session.screen
        if (screen.pupil if isinstance(screen, AtLessons) else None) == self._pupil:
            return [] if self._lessons else replies
        self._lapsed = True
        return [*(each for each in replies if isinstance(each, Command) and not self._lessons), REOPEN]

    async def _with_jobs(self, replies: list[Reply]) -> list[Reply]:
        session = self._session
        while jobs := session.platform.jobs:
            self._push(replies)
            work, then = jobs[0]
            try:
                action: Action = partial(then, await self._worker.run(work))
            except InputError as error:
                action = partial(_refuse, error)
            await self._disk.until_free()
            if self._lapsed:
                return []
            del jobs[0]
            replies = session.act(action)
        return replies

    async def _study(self, lessons: RemoteSession[PupilSession], message: object, data: bytes | None) -> list[Reply]:
        if not (presence := self._session.presence):
            return []
        items = presence.room.work(presence.me.id).items
        replies, report = await lessons.use(PupilSession.study, items, message, data)
        await self._disk.until_free()
        # The teacher may have seated the class meanwhile, or erased it.
        if self._lapsed:
            return []
        try:
            if report:
                _take(presence, report)
        except StoreError:
            replies.append(Command({"problem": NOT_STORED}))
        return replies


def _take(presence: Presence, report: Report) -> None:
    room, id = presence.room, presence.me.id
    room.keep_work(id, replace(room.work(id), items=report.items, summary=report.summary, place=report.place))
    if report.left:
        with room.changing() as state:
            state.member(id).key = ""
