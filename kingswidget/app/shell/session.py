"""One visitor: messages in, scenes out."""

import secrets
from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from functools import partial
from typing import Literal

from kingswidget.app.matches.match import Match
from kingswidget.app.shell.feature import Features, Parts
from kingswidget.app.shell.language import LanguageChoice, language_in
from kingswidget.app.shell.messages import Command, Reply, Show, progress, words_in
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.public_address import Hosting, Location, location_in, scope_of
from kingswidget.app.shell.screen import LONGEST_TEXT, Screen
from kingswidget.app.shell.setup import Given, Setup
from kingswidget.app.store.storage import BrowserStorage, HostStorage
from kingswidget.app.store.store import Store
from kingswidget.engine.errors import GameCodeError, InputError
from kingswidget.engine.file_kinds import likeness_of
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import spec_of
from kingswidget.engine.tracking import Status
from kingswidget.engine.values import HouseRuleError
from kingswidget.ui.scenes.blocks import Action, Box, Input, Upload
from kingswidget.ui.scenes.build import mistakes
from kingswidget.ui.scenes.felts import Spot
from kingswidget.ui.scenes.scene import Control, Scene, Surroundings, TableScene, Wait, encode
from kingswidget.words import ENGLISH, Words, language_named, msg
from kingswidget.words.language import code_of

OPENED, OPENED_IT = msg("Opened {name} as {kind}."), msg("Opened {name}.")
OPENING_FILES = msg("Opening the files…")
TOO_MANY_FILES = msg("You chose {number} files, and the limit is {most}. None was opened. Choose fewer.")
NOT_KEPT = msg("This browser is not keeping anything, so what you do here will be lost if the page is closed.")
DELETED_ELSEWHERE = msg("This was deleted in another tab. If you carry on with it here, it will be saved again.")
NOT_IN_THIS_GAME = msg("{game} does not have that page.")
GAME_FAILED = msg("Nothing was changed, because the game's code has a mistake. The message below says where.")
IN_BROWSER = msg("This work cannot be kept in a file here, so it is kept in this browser.")

Keeping = Literal["browser", "file", "browser instead"]


def _opened(name: str, data: bytes) -> Words:
    likeness = likeness_of(data)
    return (
        OPENED(name=repr(name), kind=likeness.kind.name) if likeness and likeness.kind else OPENED_IT(name=repr(name))
    )


class Session:
    """One visitor's state. After every message it stores whatever has changed, so that no screen has to.

    It opens at `path`, by fixed `rules`. `keeps` says whether anything would be missed with storage off.
    """

    def __init__(
        self, features: Features, rules: RuleSet, path: str, given: Given | None = None, *, keeps: bool = True
    ) -> None:
        self._features, self._rules, self._path, self._given = features, rules, path, given or Given()
        self.keeps = keeps
        self.screen: Screen | None = None
        # A host sets this before a page opens, if the page's own address would not work for somebody else.
        self.hosting = Hosting()
        # The host sets these: where the work is kept, and a question to show above the screen.
        self.keeping: Keeping = "browser"
        self.offer: Callable[[], Box | None] = lambda: None
        # Only a widget can have a user's own game, and it sets this.
        self.show_traceback: Callable[[Exception], object] = lambda _: None
        self.language_choice = LanguageChoice()
        # The code of the language that was last settled on, and the language whose words the page has.
        self._code_in_force, self._told = ENGLISH.code, ENGLISH
        self.id = secrets.token_hex(8)
        self._hosts_storage: HostStorage | None = None
        self._where: str | None = None
        self._push: Callable[[list[Reply]], None] | None = None
        self._watched: Match | None = None
        self._opened = self._answering = False
        # False between files that were chosen together, when nothing is stored or drawn.
        self.is_drawn = True
        # The scene on show: its number, what that number stands for, its JSON and its controls.
        self._at = 0
        self._moment: tuple[Screen, Hashable] | None = None
        self._sent = ""
        self._controls: dict[str, Control] = {}
        self._begin_in(BrowserStorage(), Location())

    @property
    def parts(self) -> Parts:
        return Parts(self.nav, self.platform, self.setup)

    def _begin_in(self, storage: BrowserStorage, location: Location) -> None:
        """Start on this storage: first an empty one, so that there is a scene at once, and later the real one."""
        self.store = Store(storage, self._features.stored)
        self.nav = Navigation(self._path, self._features.routes)
        self.platform = Platform(self.hosting, location, self.language_choice)
        self.language_choice.storage, self._code_in_force = storage, ENGLISH.code
        self.setup = self._new_setup()
        self._arrive(self._where)
        self.store.recover()

    def _new_setup(self) -> Setup:
        return Setup(self.store, self._rules, self._given)

    def _arrive(self, where: str | None) -> None:
        """Go to where the visitor starts. `where` is the page's address, which is None until a page has opened."""

    def _new_screen(self) -> Screen:
        name, *detail = self.nav.path.split("/")
        routes = self._features.routes
        route, spec = routes.get(name) or routes[self._path.partition("/")[0]], spec_of(self.setup.rules)
        if not route.suits(spec):
            raise InputError(NOT_IN_THIS_GAME(game=spec.definition.title))
        return route.screen(self.parts, detail)

    def refresh(self) -> None:
        """Reload whatever another tab has changed."""
        self.store.documents.refresh()
        self.setup.refresh()
        for library in self.store.libraries:
            if self.setup.rules.preset in library.refresh() and self.nav.path.partition("/")[0] == library.type.route:
                self.nav.problem = DELETED_ELSEWHERE
        self.nav.refresh()

    def start(self, push: Callable[[list[Reply]], None]) -> None:
        """Send the first scene to `push`, and later any replies to changes that this visitor did not ask for."""
        self._push, self._sent, self._told = push, "", ENGLISH
        self.redraw()

    def follow(self, push: Callable[[list[Reply]], None]) -> None:
        """As `start`, for a page that has its first scene already."""
        self._push = push

    def open_in(self, storage: HostStorage) -> None:
        """Begin afresh from what the host keeps, without waiting for a page."""
        self._hosts_storage = storage
        self._begin_in(storage, self.platform.location)

    def note_down(self) -> None:
        """Store what somebody needs who reads the work with no session, such as a teacher."""

    @property
    def kept_aside(self) -> Words:
        """A sentence for the static picture about stored work that the screen does not show, or ""."""
        return ""

    def took_in(self) -> None:
        """Called after earlier work has been added to the storage, to go to where that work left off."""
        self.nav.go(self.nav.path, tapped=False)

    def receive(self, message: object, data: bytes | None = None) -> list[Reply]:
        """Answer a message from the page. We always reply, since the page treats silence as a lost connection."""
        # Files that were chosen together come one to a message, so draw only after the last.
        more = isinstance(message, dict) and bool(message.get("more"))
        replies = self.act(partial(self._answer, message, data), draws=not more)
        match message:
            case {"chosen": int(chosen), "more": int(left)}:
                replies.append(
                    progress(Status(OPENING_FILES, chosen - left, chosen) if left else None, self.platform.language)
                )
        return replies

    def act(self, action: Action, *, draws: bool = True) -> list[Reply]:
        """Do something as if the visitor had asked for it, such as taking up the result of a job."""
        self._answering, self.is_drawn = True, draws
        try:
            try:
                action()
            except HouseRuleError as error:
                # Its own message names fields, which mean nothing to somebody at a page.
                self.nav.problem = error.in_form
            except GameCodeError as error:
                self.nav.problem = GAME_FAILED
                self.show_traceback(error)
            except InputError as error:
                self.nav.problem = error.words
            return (draws and self._replies()) or [Command({})]
        finally:
            self._answering = False

    def close(self) -> None:
        self._watch(None)

    def _answer(self, message: object, data: bytes | None) -> None:
        storage = self.store.storage
        match message:
            case {"opened": str(where), **rest} if not self._opened:
                self._open(where, rest)
            case {"opened": str(), "stored": dict(stored)}:
                storage.catch_up(stored)
                self._told = ENGLISH
                self.refresh()
            case {"stored": dict(stored)}:
                storage.receive(stored)
                self.refresh()
            case {"stored": None}:
                storage.works = False
            case {"full": key}:
                storage.run_out_of_room(key)
            case {"changed": {"key": str(key)} as write}:
                if not storage.follow(write):
                    self.platform.commands.append(Command({"read": key}))
                self.refresh()
            case {"refused": dict(stored)}:
                storage.refuse(stored)
            case {"went": str(where)}:
                self._go_back_to(where)
            case {"chose": str(tag)} if code := code_of(tag):
                self.language_choice.choose(code)
            case {"resume": int(share)}:
                self.platform.resume(share)
            case {"dismiss": True}:
                self.nav.dismiss()
            # Accept a tap only for the current scene. Pages replay offline taps, and every view asks for a bot's step.
            case {"at": self._at, "key": str(key), **detail} if key in self._controls:
                self._use(self._controls[key], detail, data)

    def _go_back_to(self, where: str) -> None:
        """Back or Forward was pressed. Only a session with an address follows."""

    def _address(self) -> str | None:
        return None

    def _is_ticking(self) -> bool:
        return False

    def _tab_title(self) -> Words:
        return ""

    def _open(self, where: str, message: Mapping[object, object]) -> None:
        storage = self._hosts_storage or BrowserStorage()
        location = location_in(message.get("location"))
        if isinstance(stored := message.get("stored", {}), dict):
            storage.open(stored, scope_of(self.hosting, location))
        else:
            storage.works = False
        self._opened, self._where = True, where
        self._begin_in(storage, location)
        self.platform.decimal = decimal if isinstance(decimal := message.get("decimal"), str) else ""
        linked, hosts = language_in(where), self._hosts_language()
        self.language_choice.hear(linked, hosts, message.get("languages"), own_page=location.own)
        self._follow_language()

    def _hosts_language(self) -> str:
        return self.hosting.language

    def _follow_language(self) -> None:
        if (code := self.language_choice.code) != self._code_in_force:
            self._code_in_force = code
            try:
                self.platform.language = language_named(code)
            except InputError as error:
                # A static site has to download the catalogue.
                self.nav.problem = error.words

    def _use(self, control: Control, detail: Mapping[object, object], data: bytes | None) -> None:
        # Only a real tap clears the banner. The page sends a `Wait` by itself, maybe before anybody has read it.
        if not isinstance(control, Wait):
            self.nav.dismiss()
        match control, detail:
            case Input(), {"text": str(text)} if len(text) <= max(control.longest, LONGEST_TEXT):
                control.type_in(text, self.platform.language)
            case Upload(), {"chosen": int(number)} if number > control.most:
                raise InputError(TOO_MANY_FILES(number=number, most=control.most))
            case Upload(), {"file": str(name)} if data is not None and len(name) <= LONGEST_TEXT:
                control.receive(name, data)
                # Say "Opened" only if no job is pending, since a job may yet fail to read the file.
                if not self.platform.jobs:
                    self.nav.news = self.nav.news or _opened(name, data)
            case Spot(), {"onto": str(onto)} if onto in self._controls:
                control.drop(onto)
            case _ if not detail and not isinstance(control, Input | Upload):
                control.run()

    def redraw(self) -> None:
        """Push a new scene after a change that this visitor did not ask for."""
        if self._push and not self._answering:
            self._push(self._replies())

    def _replies(self) -> list[Reply]:
        self.is_drawn = True
        self._follow_language()
        if self.nav.moved or self.screen is None:
            self.screen, self.nav.moved = self._new_screen(), False
            self._watch(self.screen.match)
        self.store.save()
        writes, commands, self.platform.commands = self.store.storage.flush(), self.platform.commands, []
        # The writes go before the scene, so that whatever a visitor has seen is already kept.
        replies: list[Reply] = [Command({"store": writes})] if writes and self._opened else []
        if self._told is not self.platform.language:
            self._told = self.platform.language
            replies.append(words_in(self._told))
        return [*replies, *commands, *self._draw(self.screen)]

    def _draw(self, screen: Screen) -> list[Show]:
        if (screen, screen.moment) != self._moment:
            self._moment, self._at = (screen, screen.moment), self._at + 1
        if callable(self.nav.news):
            self.nav.news = self.nav.news()
        scene, problem = self._scene(screen), self.platform.language.say(self.nav.problem)
        if self.nav.sheet:
            scene = replace(scene, sheet=self.nav.sheet())
            if isinstance(scene, TableScene):
                scene.wait = None
        # Show a problem of several lines in a sheet, as a course file's mistakes can be too many for a banner.
        if "\n" in problem:
            scene, problem = replace(scene, sheet=mistakes(problem, self.nav.dismiss)), ""
        surroundings = Surroundings(
            id=self.id,
            at=self._at,
            notice=self._notice(),
            offer=self._offer(),
            problem=problem,
            news=self.nav.news,
            sounds=self.setup.sound.on,
            address=self._address(),
            tab_title=self._tab_title(),
            language=self.platform.language.code,
            ticking=self._is_ticking(),
        )
        last, (self._sent, self._controls) = self._sent, encode(scene, surroundings, self.platform.language)
        return [] if self._sent == last else [Show(self._sent)]

    def _scene(self, screen: Screen) -> Scene:
        scene = screen.scene()
        for feature in self._features.shown:
            feature.add_to_scene(self.parts, screen, scene)
        return scene

    def _notice(self) -> Words:
        if not self.keeps or self.keeping == "file":
            return ""
        if not self.store.storage.works:
            return NOT_KEPT
        return IN_BROWSER if self.keeping == "browser instead" else ""

    def _offer(self) -> Box | None:
        return self.offer()

    def _watch(self, match: Match | None) -> None:
        if self._watched:
            self._watched.unwatch(self.redraw)
        self._watched = match
        if match:
            match.watch(self.redraw)
