"""What a feature's folder registers: its screens, what it stores, and the files that it opens."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.app.store.store import Declared
from kingswidget.engine.file_kinds import FileKind
from kingswidget.engine.spec import AnySpec
from kingswidget.ui.scenes.scene import Scene
from kingswidget.words import Words


class Parts(NamedTuple):
    """What a session hands to a route, which passes on to its screen only those that the screen uses."""

    nav: Navigation
    platform: Platform
    setup: Setup


class MenuEntry(NamedTuple):
    """A button in each game's menu. Within a section, the buttons come in the order of the features."""

    section: Literal["main", "real cards", "more"]
    label: Words
    detail: Words = ""


class Route(NamedTuple):
    # The first part of a path. The screen is made from the other parts, such as ["lesson", "first-card"].
    name: str
    screen: Callable[[Parts, list[str]], Screen]
    menu: MenuEntry | None = None
    # Whether the menu should offer this route for a game, which may lack a course, for example.
    suits: Callable[[AnySpec], object] = lambda _: True


def has_course(spec: AnySpec) -> bool:
    return spec.course is not None


def has_companion(spec: AnySpec) -> bool:
    return spec.companion is not None


Receiver = Callable[[Parts, str, bytes], None]
"""Opens a file, from its name and its bytes."""


@dataclass(frozen=True, kw_only=True)
class Feature:
    routes: Sequence[Route] = ()
    stored: Sequence[Declared] = ()
    files: Mapping[FileKind, Receiver] = field(default_factory=dict)
    # Adds to the scenes of other features' screens.
    add_to_scene: Callable[[Parts, Screen, Scene], None] = lambda *_: None


class Features:
    """The features that a session shows. `stored` covers the hidden ones too, since a backup may hold their items."""

    def __init__(self, shown: Sequence[Feature], stored: Sequence[Declared] | None = None) -> None:
        self.shown = shown
        self.stored = [each for feature in shown for each in feature.stored] if stored is None else stored
        self.routes = {route.name: route for feature in shown for route in feature.routes}

    def only(self, *shown: Feature) -> "Features":
        return Features(shown, self.stored)
