"""The link for a choice of the game's own lessons, and for a seed."""

from dataclasses import dataclass, field
from functools import partial
from itertools import groupby

from kingswidget.app.share import SharedLink, share_button, start_a_class
from kingswidget.app.shell.link import EVERY_LESSON, LONGEST_SEED, linkable, read_seed, write_link
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.engine.errors import InputError
from kingswidget.engine.presets import is_usual, preset_of
from kingswidget.teaching.courses import Course, ours
from kingswidget.teaching.lesson import task_of
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Block, Box, Button, Heading, Input
from kingswidget.ui.scenes.build import choice, text, trouble
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import joined, msg

CHOOSE_LESSONS, ABOUT = msg("Choose lessons"), msg("Get a link to some of the game's own.")
LEAD = msg(
    "Tap the lessons in {game} that your class should do. {share} is at the foot of the page.", share=labels.SHARE
)
ALL = msg("None is chosen, so the link has all {lessons, plural, one {# lesson} other {# lessons}}.")
SOME = msg("The link has {chosen} of the {lessons, plural, one {# lesson} other {# lessons}}.")
WITH_RULES = msg("It brings your house rules too.")
OPENS_ON, MODES = msg("The link opens on"), {"learn": msg("Lessons"), "play": msg("A game")}
SEED, ANY_DEAL = msg("Seed"), msg("None", "no seed")
ABOUT_SEEDS = msg("Type any number, and everybody gets the same deal, the same puzzles and the same check.")
BAD_SEED = msg("A seed is a whole number of up to {most} digits, such as 7.", most=LONGEST_SEED)
TRY_IT, CLEAR = msg("Use it here"), msg("Clear", "take back what was chosen")


@dataclass
class _Draft:
    only: list[str] = field(default_factory=list)
    # The seed is kept as typed, so it may not be a number.
    seed: str = ""
    mode: str = "learn"


class SendScreen(Screen):
    def __init__(self, nav: Navigation, platform: Platform, setup: Setup) -> None:
        self._nav, self._platform, self._setup, self._draft = nav, platform, setup, setup.draft("send", _Draft)

    def scene(self) -> Page:
        setup, draft = self._setup, self._draft.value
        lessons = ours(linkable(setup.rules))
        items: list[Block] = []
        for stage, members in groupby(lessons, key=lambda lesson: task_of(lesson).stage):
            buttons = [
                Button(
                    f"only/{each.id}",
                    task_of(each).title,
                    partial(self._toggle, each.id),
                    "level",
                    on=each.id in draft.only,
                )
                for each in members
            ]
            items.append(Box("paper", [Heading(stage), Box("levels", buttons)]))
        deal: list[Block] = [
            choice(OPENS_ON, "mode", MODES, draft.mode, partial(setattr, draft, "mode")),
            text(SEED, "name"),
            Input("seed", SEED, draft.seed, partial(setattr, draft, "seed"), LONGEST_SEED, ANY_DEAL, numeric=True),
            text(ABOUT_SEEDS, "quiet"),
        ]
        items += [Box("paper", deal), Box("paper", self._outcome(lessons))]
        return Page(CHOOSE_LESSONS, LEAD(game=preset_of(setup.rules).title), items)

    def _outcome(self, lessons: Course) -> list[Block]:
        nav, platform, setup, draft, rules = self._nav, self._platform, self._setup, self._draft.value, lessons.rules
        only = [lesson.id for lesson in lessons if lesson.id in draft.only]
        back = nav.link("teach", labels.BACK)
        try:
            seed = read_seed(draft.seed) if draft.seed.strip() else None
        except InputError:
            return [*trouble(BAD_SEED), Box("actions", [back])]
        mode = draft.mode if draft.mode in MODES else "learn"
        try:
            query = write_link(rules, mode, setup.stated.confirmed, seed, only or EVERY_LESSON)
        except InputError as error:
            return [*trouble(error.words), Box("actions", [back])]
        said = [(SOME if only else ALL)(chosen=len(only), lessons=len(lessons))]
        said += [] if is_usual(rules) else [WITH_RULES]
        clear = Button("clear", CLEAR, partial(setattr, self._draft, "value", _Draft()))
        use = Button("use", TRY_IT, partial(self._use, only, seed, mode))
        share = share_button(nav, platform, partial(SharedLink, query, about := joined(" ", said)), "primary")
        return [text(about, "name"), Box("actions", [back, clear, use, start_a_class(nav, platform, query), share])]

    def _toggle(self, lesson: str) -> None:
        draft = self._draft.value
        draft.only = sorted({*draft.only} ^ {lesson})

    def _use(self, only: list[str], seed: int | None, mode: str) -> None:
        """Put the choice in force here, as the link would for a pupil, so that the teacher can try it or print it."""
        nav, setup = self._nav, self._setup
        if only:
            setup.courses.choose(setup.rules, only)
        else:
            setup.courses.set_aside(setup.rules.preset)
        setup.assign(setup.stated)
        setup.seed = seed
        nav.go("learn/map" if mode == "learn" else mode)
