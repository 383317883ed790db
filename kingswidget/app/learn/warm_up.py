"""A few fresh exercises for a learner who comes back."""

from functools import partial
from secrets import randbelow

from kingswidget.app.learn.check import LESSONS
from kingswidget.app.learn.studies import Studies
from kingswidget.app.lesson.beginning import begin
from kingswidget.app.lesson.setting import Setting
from kingswidget.app.share import offers
from kingswidget.app.share.sheet import share_button
from kingswidget.app.shell.context import Context
from kingswidget.app.shell.screen import Screen
from kingswidget.engine.rules import rules_by_id
from kingswidget.teaching import practice
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Block, Box, Button
from kingswidget.ui.scenes.build import text
from kingswidget.ui.scenes.scene import Page

WARM_UP, NUMBER = "Warm up", "Warm-up {number} of {total}."
WELCOME, ABOUT = "Welcome back!", "Try these again before you go on."
NEXT_ONE, SKIP = "Next one", "Skip to: {title}"


def offer(context: Context, studies: Studies, seed: int, style: str) -> list[Button]:
    """The path names the rules, since doing one exercise changes which are due."""
    due = studies.due
    return [context.link(f"learn/warm-up/{seed}/{'.'.join(due)}/0", WARM_UP, style)] if due else []


def exercise(context: Context, studies: Studies, seed: int, rule_ids: list[str], place: int) -> Screen:
    onward = context.link("learn", labels.BACK_TO_THE_LESSONS, "primary")
    if place + 1 < len(rule_ids):
        onward = context.link(f"learn/warm-up/{seed}/{'.'.join(rule_ids)}/{place + 1}", NEXT_ONE, "primary")
    status = [NUMBER.format(number=place + 1, total=len(rule_ids))]
    lesson = practice.exercise(studies.rules, rule_ids[place], seed)
    share = share_button(context, partial(offers.our_lesson, studies.rules, lesson))
    return begin(context, lesson, Setting(status, lambda: [onward], context.link("learn/map", LESSONS), tools=[share]))


class WelcomeScreen(Screen):
    def __init__(self, context: Context) -> None:
        self._context, self._seed = context, randbelow(9000) + 1

    def scene(self) -> Page:
        context, studies = self._context, Studies(self._context)
        due = [text(rules_by_id(studies.rules)[rule_id].title, "skill") for rule_id in studies.due]
        actions = offer(context, studies, self._seed, "primary")
        if upcoming := studies.upcoming:
            actions.append(context.link(f"learn/lesson/{upcoming.id}", SKIP.format(title=upcoming.title)))
        items: list[Block] = [
            text(ABOUT, "lead"),
            Box("skills", due),
            Box("actions", [*actions, context.link("learn/map", LESSONS)]),
        ]
        return Page(WELCOME, "", [Box("paper", items)], style="")
