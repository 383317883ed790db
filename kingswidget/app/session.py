"""One visitor: messages in, scenes out."""

import json
import secrets
from collections.abc import Callable, Iterator

from kingswidget.app.messages import Command, Reply, Show
from kingswidget.app.routes import route
from kingswidget.app.scene import Block
from kingswidget.app.screens.screen import LONGEST_TEXT, Screen
from kingswidget.app.storage import BrowserStorage
from kingswidget.app.visit import Visit
from kingswidget.engine.errors import InputError, shown
from kingswidget.engine.rules import RuleSet

TOO_LARGE = "Cannot open {name}. It is over {limit:g} MB, which is more than any such file. Choose another."
NOT_KEPT = "This browser is not keeping anything, so what you do here will be lost if the page is closed."


def offers_in(part: object) -> Iterator[tuple[str, Block]]:
    """Everything in a scene that can be tapped or filled in, by key."""
    if isinstance(part, dict):
        if "key" in part:
            yield part["key"], part
        part = list(part.values())
    if isinstance(part, list):
        for item in part:
            if isinstance(item, dict | list):
                yield from offers_in(item)


class Session:
    def __init__(self, rules: RuleSet, *, keeps: bool = True) -> None:
        self.visit = Visit(rules, BrowserStorage(), self._command, self._redraw, route)
        self.opened: Callable[[str], None] = lambda _: None
        self.address: Callable[[], str] | None = None
        self._keeps, self._id, self._at, self._sent = keeps, secrets.token_hex(8), 0, ""
        self._drawn: tuple[Screen, int] | None = None
        self._offered: Block = {}
        self._push: Callable[[list[Reply]], None] | None = None
        self._answering = self._seen = False
        self._commands: list[Reply] = []

    def start(self, push: Callable[[list[Reply]], None]) -> None:
        """`push` is given the first scene, and later whatever no message of this visitor asked for."""
        self._push = push
        self._redraw()

    def receive(self, message: object, data: bytes | None = None) -> list[Reply]:
        """Answer a message from the page. There is always a reply, as the page takes silence for a dead host."""
        self._answering = True
        try:
            self._answer(message, data)
        except InputError as error:
            self.visit.problem = str(error)
        finally:
            self._answering = False
        return self._replies() or [Command({})]

    def close(self) -> None:
        if self.visit.screen:
            self.visit.screen.close()

    def _command(self, message: dict[str, object], data: bytes | None = None) -> None:
        self._commands.append(Command(message, data))

    def _redraw(self) -> None:
        if self._push and not self._answering:
            self._push(self._replies())

    def _replies(self) -> list[Reply]:
        replies, self._commands = self._commands, []
        if writes := self.visit.shelf.flush():
            replies.append(Command({"store": writes}))
        if screen := self.visit.screen:
            if (screen, screen.moment) != self._drawn:
                self._drawn = screen, screen.moment
                self._at += 1
            notice = NOT_KEPT if self._keeps and not self.visit.shelf.works else ""
            around = {"id": self._id, "at": self._at, "notice": notice, "problem": self.visit.problem}
            self._offered = screen.scene() | around | {"address": self.address and self.address()}
            if (text := json.dumps(self._offered, separators=(",", ":"))) != self._sent:
                self._sent = text
                replies.append(Show(text))
        return replies

    def _answer(self, message: object, data: bytes | None = None) -> None:
        match message:
            case {"opened": str(address), **rest} if not self._seen:
                self._seen = True
                self._answer(rest)
                self.opened(address)
            case {"went": str(address)} if self.address:
                self.opened(address)
            case {"stored": dict(stored)}:
                self.visit.shelf.receive(stored)
            case {"stored": None}:
                self.visit.shelf.works = False
            case {"refused": dict(stored)}:
                self.visit.shelf.refuse(stored)
            case {"changed": {"key": str(key)} as write} if not self.visit.shelf.follow(write):
                self._command({"read": key})
            case {"dismiss": True}:
                self.visit.problem = ""
            # A page replays the taps made while it was offline, and each view of a widget asks for a bot's step.
            case {"at": self._at, "key": str(key), **rest}:
                self._pass_on(key, rest, data)

    def _pass_on(self, key: str, detail: dict[object, object], data: bytes | None) -> None:
        screen, offers = self.visit.screen, dict(offers_in(self._offered))
        if not screen or key not in offers:
            return
        self.visit.problem = ""
        match offers[key].get("is"), detail:
            case "field", {"text": str(text)} if len(text) <= LONGEST_TEXT:
                screen.write(key, text)
            case "upload", {"file": str(name)} if len(name) <= LONGEST_TEXT:
                if data is None or len(data) > offers[key]["limit"]:
                    raise InputError(TOO_LARGE.format(name=shown(name), limit=offers[key]["limit"] / 1e6))
                screen.receive(key, name, data)
            case None, {"onto": str(onto)} if onto in offers:
                screen.drag(key, onto)
            case kind, _ if kind not in ("field", "upload") and not detail:
                screen.tap(key)
