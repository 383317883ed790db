"""The page for teachers: making lessons, getting them to a class, and seeing how it did."""

from functools import partial

from kingswidget.app import share
from kingswidget.app.classroom import board, choosing
from kingswidget.app.learn import lessons_in_force, print_button
from kingswidget.app.maker import DRAFT, can_be_made, course_in_the_making
from kingswidget.app.share import other_lessons, share_blocks
from kingswidget.app.shell.last_used import LastUsed
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.app.store.store import Store
from kingswidget.engine.presets import preset_of
from kingswidget.engine.spec import games, preset_named, presets, spec_of
from kingswidget.ui.labels import FOR_TEACHERS
from kingswidget.ui.scenes.blocks import Block, Box, Button, Heading
from kingswidget.ui.scenes.build import choice
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import Words, msg

LEAD = msg("Lessons in {game} for your class. Nobody needs an account.")
GAME = msg("Game", "which card game")
MAKE, BY_PLAYING = msg("Make a lesson"), msg("Lay out cards, and play it.")
SEE = msg("See the lessons")
ELSEWHERE = msg("Your course in {game}")
SEND_TITLED, SEND = msg("Send “{title}”"), msg("Send your course")


def _taught() -> dict[str, Words]:
    """The title of each preset that has a course, by its name."""
    return {preset.name: preset.title for spec in games().values() if spec.course for preset in spec.presets}


def _drafted(store: Store) -> list[str]:
    """The presets in which this browser has a course in the making."""
    return [name for name in presets() if store.open(DRAFT, name).value.lessons]


def go_to_teachers(nav: Navigation, setup: Setup) -> None:
    """Open the teachers' page for a game that has a draft course, if any has, so that the draft does not look lost."""
    likely, preset = _drafted(setup.store) or list(_taught()), setup.rules.preset
    setup.choose_game(preset if preset in likely else LastUsed(setup.store).among(likely))
    nav.go("teach")


def _other_courses(setup: Setup) -> list[Box]:
    buttons = [
        Button(f"drafted/{name}", ELSEWHERE(game=preset_named(name).title), partial(setup.choose_game, name))
        for name in _drafted(setup.store)
        if name != setup.rules.preset
    ]
    return [Box("paper", [Box("actions", buttons)])] if buttons else []


def _own_course(nav: Navigation, platform: Platform, setup: Setup) -> list[Box]:
    return [course_in_the_making(nav, platform, setup)] if setup.rules.preset in _drafted(setup.store) else []


class TeachScreen(Screen):
    def __init__(self, nav: Navigation, platform: Platform, setup: Setup) -> None:
        self._nav, self._platform, self._setup = nav, platform, setup

    def scene(self) -> Page:
        nav, platform, setup = self._nav, self._platform, self._setup
        tools: list[Block] = [
            *([nav.link("make", MAKE, "mode", BY_PLAYING)] if can_be_made(spec_of(setup.rules)) else []),
            share.start_a_class(nav, platform, share.lessons_query(setup), "mode"),
            nav.link("send", choosing.CHOOSE_LESSONS, "mode", choosing.ABOUT),
            nav.link("learn/map", SEE, "mode", lessons_in_force(setup)),
            print_button(nav, platform, setup, "mode"),
            nav.link("board", board.TITLE, "mode", board.ABOUT),
        ]
        game = choice(GAME, "game", _taught(), setup.rules.preset, setup.choose_game)
        items = [*_own_course(nav, platform, setup), *_other_courses(setup)]
        items.append(Box("paper", [Box("modes", tools), *other_lessons(nav, setup)]))
        if packed := setup.courses.teachers(setup.rules.preset):
            heading = SEND_TITLED(title=packed.course.title) if packed.course.title else SEND
            items.append(Box("paper", [Heading(heading), *share_blocks(nav, platform, packed.course)]))
        items.append(Box("paper", [game, Box("actions", nav.menu())]))
        return Page(FOR_TEACHERS, LEAD(game=preset_of(setup.rules).title), items)
