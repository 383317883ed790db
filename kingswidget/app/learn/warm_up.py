"""A few fresh exercises for a learner who comes back."""

from functools import partial
from secrets import randbelow

from kingswidget.app.learn.studies import Studies
from kingswidget.app.lesson import Setting, begin
from kingswidget.app.share import offers, share_button
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.engine.rules import rules_by_id, title_of
from kingswidget.teaching import practice
from kingswidget.teaching.lesson import task_of
from kingswidget.ui import labels
from kingswidget.ui.labels import LESSONS
from kingswidget.ui.scenes.blocks import Block, Box, Button
from kingswidget.ui.scenes.build import text
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import msg

WARM_UP, NUMBER = msg("Warm up"), msg("Warm-up {number} of {total}.")
WELCOME, ABOUT = msg("Welcome back!"), msg("Try these again before you go on.")
NEXT_ONE, SKIP = msg("Next one"), msg("Skip to: {title}")


def offer(nav: Navigation, studies: Studies, seed: int, style: str) -> list[Button]:
    """The warm-up button, if any rules are due. Its path lists them, since each exercise changes which are due."""
    due = studies.due
    return [nav.link(f"learn/warm-up/{seed}/{'.'.join(due)}/0", WARM_UP, style)] if due else []


def exercise(
    nav: Navigation, platform: Platform, setup: Setup, studies: Studies, seed: int, rule_ids: list[str], place: int
) -> Screen:
    onward = nav.link("learn", labels.BACK_TO_THE_LESSONS, "primary")
    if place + 1 < len(rule_ids):
        onward = nav.link(f"learn/warm-up/{seed}/{'.'.join(rule_ids)}/{place + 1}", NEXT_ONE, "primary")
    status = [NUMBER(number=place + 1, total=len(rule_ids))]
    lesson = practice.exercise(studies.rules, rule_ids[place], seed)
    share = share_button(nav, platform, partial(offers.our_lesson, studies.rules, lesson))
    return begin(
        nav,
        setup,
        lesson,
        Setting(status, lambda: [onward], nav.link("learn/map", LESSONS), platform.language, tools=[share]),
    )


class WelcomeScreen(Screen):
    def __init__(self, nav: Navigation, setup: Setup) -> None:
        self._nav, self._setup, self._seed = nav, setup, randbelow(9000) + 1

    def scene(self) -> Page:
        nav, studies = self._nav, Studies(self._setup)
        due = [text(title_of(rules_by_id(studies.rules)[rule_id]), "skill") for rule_id in studies.due]
        actions = offer(nav, studies, self._seed, "primary")
        if upcoming := studies.upcoming:
            actions.append(nav.link(f"learn/lesson/{upcoming.id}", SKIP(title=task_of(upcoming).title)))
        items: list[Block] = [
            text(ABOUT, "lead"),
            Box("skills", due),
            Box("actions", [*actions, nav.link("learn/map", LESSONS)]),
        ]
        return Page(WELCOME, "", [Box("paper", items)], style="")
