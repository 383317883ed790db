"""The whole app, which has a first page, menus and an address."""

from kingswidget.app.features import FEATURES
from kingswidget.app.home import banner
from kingswidget.app.house import WhichRulesScreen, rival_of
from kingswidget.app.shell import address
from kingswidget.app.shell.language import language_in, with_language
from kingswidget.app.shell.packed import Packed
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.session import Session
from kingswidget.app.shell.setup import BrowserSetup, Setup
from kingswidget.engine.errors import InputError
from kingswidget.engine.spec import preset_named
from kingswidget.ui.scenes.blocks import Box
from kingswidget.words import Words


class AppSession(Session):
    """`default_query` serves a visitor whose address says nothing. It may name the `served` course by its id."""

    def __init__(self, default_query: str = "", served: Packed | None = None) -> None:
        self._default_query, self._served = default_query, served
        # "menu" is the fallback for a path that no feature knows.
        super().__init__(FEATURES, preset_named(address.FIRST_GAME).rules(), "menu")

    def _new_setup(self) -> Setup:
        return BrowserSetup(self.store, self._rules, self.nav.warn)

    def _arrive(self, where: str | None) -> None:
        self.platform.follows_links = True
        self.nav.go("home", tapped=False)
        if where is not None:
            address.arrive_at(*self.parts, where, self._default_query, self._served)

    def _new_screen(self) -> Screen:
        nav, setup = self.nav, self.setup
        if rival := nav.rely_on(
            lambda: rival_of(self.nav, self.setup) if setup.rival and setup.rival.pressing else None
        ):
            return WhichRulesScreen(self.nav, self.setup, rival.stated)
        try:
            return super()._new_screen()
        except InputError as error:
            nav.path, nav.problem = "menu", error.words
            return super()._new_screen()

    def _go_back_to(self, where: str) -> None:
        address.go_back_to(self.nav, self.setup, where)

    def _address(self) -> str:
        here = address.of(self.nav, self.platform, self.setup)
        # With no storage, only the address can bring a choice of language through a reload.
        return here if self.store.storage.works else with_language(here, self.language_choice.chosen)

    def _hosts_language(self) -> str:
        return language_in(self._default_query) or super()._hosts_language()

    def _notice(self) -> Words:
        # The banner says that the browser is full, and offers to make room.
        return "" if self.store.storage.is_full else super()._notice()

    def _offer(self) -> Box | None:
        return super()._offer() or banner(self.nav, self.setup)
