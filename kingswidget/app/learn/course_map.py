"""The map of a course, and the end of each of its stages."""

from collections.abc import Sequence
from functools import cache, partial
from secrets import randbelow

from kingswidget.app.backup import backups
from kingswidget.app.learn import warm_up
from kingswidget.app.learn.check import hand_in_button
from kingswidget.app.learn.erasing import Erasing
from kingswidget.app.learn.first_game import first_games
from kingswidget.app.learn.studies import Studies, kindred
from kingswidget.app.learn.worksheet import print_button
from kingswidget.app.lesson import learner_in
from kingswidget.app.matches.options import sound_switch
from kingswidget.app.share import other_lessons
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.engine.presets import preset_of, usual_rules
from kingswidget.engine.rules import RuleSet, title_of, words_of
from kingswidget.engine.spec import Preset
from kingswidget.teaching import practice
from kingswidget.teaching.course import course
from kingswidget.teaching.lesson import Lesson, task_of
from kingswidget.teaching.results import MOST_STARS
from kingswidget.ui import labels
from kingswidget.ui.labels import LESSONS
from kingswidget.ui.scenes.blocks import Block, Box, Button, Heading
from kingswidget.ui.scenes.build import text, trouble
from kingswidget.ui.scenes.scene import Page
from kingswidget.ui.tabletops import tabletop_of
from kingswidget.words import Message, Words, msg

TITLE = msg("Learn {game}")
LEAD = msg("{done} of {lessons, plural, one {# lesson} other {# lessons}} done.")
LEAD_AND_LEARNT = msg(
    "{done} of {lessons, plural, one {# lesson} other {# lessons}} done. You have shown {learnt} of {rules, plural,"
    " one {# rule} other {# rules}} with no help."
)
NEXT, NEXT_STAGE, TAKE_CHECK = msg("Next: {title}"), msg("Next stage: {stage}"), msg("Take the check")
PUZZLES = dict(zip(practice.GRADES, (msg("Easy puzzles"), msg("Medium puzzles"), msg("Hard puzzles")), strict=True))
KNOW_USUAL = msg("I know the usual rules: just the differences")
KNOW_OTHER = msg("I know {game}: just the differences")
GO_DEEPER = msg("Then go deeper, in any order")
STARS_OF = msg("{stars} of {most} stars")
WATCHED = msg("Watched")
STARRED, UP_NEXT = msg("{title}: {stars} of {most} stars"), msg("Up next")
STAGE_DONE, STAGE_ENDED = msg("You finished “{stage}”!"), msg("The end of “{stage}”")
TICKS = {
    True: msg("Each rule with a tick is one that you used with no help. The rest are still to show."),
    False: msg("None yet. Use one of these rules with no help, and it gets a tick."),
}
IN_A_CLASS, NOT_ME = msg("You are {name}. Your teacher can see how you are doing."), msg("I am not {name}")
YOU_MET = msg("What you have learnt")


def at_our_table(preset: Preset[RuleSet], rules: RuleSet) -> RuleSet:
    """The preset's rules for as many players as `rules` has, or for its usual number if it cannot seat them."""
    return preset.rules(players=rules.players) if rules.players in preset.player_counts else preset.rules()


def _knowable(rules: RuleSet) -> list[tuple[Message, RuleSet]]:
    """Rule sets that the learner may already know, each with the label of its "I know…" button."""
    known = [(KNOW_USUAL, usual_rules(rules))]
    known += [(KNOW_OTHER(game=it.title), at_our_table(it, rules)) for it in kindred(rules, earlier_games=True)]
    return [(label, other) for label, other in known if course(rules, known=other)]


def _levels(nav: Navigation, studies: Studies, lessons: Sequence[Lesson]) -> Box:
    buttons, upcoming = [], studies.upcoming
    for lesson in lessons:
        button = nav.link(f"learn/lesson/{lesson.id}", task_of(lesson).title, "level")
        if task_of(lesson).kind == "watch" and studies.is_done(lesson):
            button.style, button.detail = "level done", WATCHED
        elif stars := studies.result(lesson).stars:
            button.style, button.detail = "level done", "★" * stars + "☆" * (MOST_STARS - stars)
            button.name = STARRED(title=task_of(lesson).title, stars=stars, most=MOST_STARS)
        elif lesson is upcoming:
            button.style, button.detail = "level next", UP_NEXT
        buttons.append(button)
    return Box("levels", buttons)


def _stars(studies: Studies, lessons: Sequence[Lesson]) -> Words:
    stars = [studies.result(it).stars for it in lessons if task_of(it).kind != "watch"]
    return STARS_OF(stars=sum(stars), most=MOST_STARS * len(stars)) if stars else ""


def _learnt(studies: Studies, lessons: Sequence[Lesson]) -> list[tuple[Words, Words]]:
    """The title and text of each rule or tip that the finished lessons taught."""
    done = [task_of(lesson) for lesson in lessons if studies.is_done(lesson)]
    ids = {rule for task in done if not task.plan.tip for rule in task.teaches}
    tips = [(task.plan.title, task.success) for task in done if task.plan.tip]
    return [(title_of(rule), words_of(rule)) for rule in studies.taught if rule.id in ids] + tips


class CourseScreen(Screen):
    def __init__(self, nav: Navigation, platform: Platform, setup: Setup) -> None:
        self._nav, self._platform, self._setup = nav, platform, setup
        self._erasing = Erasing(setup)
        self._knowable = cache(_knowable)
        self._seed = randbelow(9000) + 1 if setup.seed is None else setup.seed

    def scene(self) -> Page:
        nav, platform, setup, studies = self._nav, self._platform, self._setup, Studies(self._setup)
        lessons, learnt = studies.lessons, studies.learnt
        shown = [text(title_of(rule), "skill done" if rule in learnt else "skill") for rule in studies.taught]
        ticks: list[Block] = [Heading(labels.RULES_YOU_HAVE_SHOWN), text(TICKS[bool(learnt)], "quiet")]
        ticks.append(Box("skills", shown))
        items: list[Block] = [
            *trouble(learner_in(setup).problem),
            self._way_on(studies),
            *self._tests(studies),
            Box("way", self._stages(studies)),
            Box("paper", [sound_switch(setup.sound), *([] if self._has_a_course else other_lessons(nav, setup))]),
        ]
        if name := setup.given.pupil:
            leave = nav.link("leave", NOT_ME(name=name))
            who = Box("member", [Box("who", [text(IN_A_CLASS(name=name))]), leave])
            items = [Box("paper", [who]), *items, Box("paper", ticks)]
        else:
            items.append(Box("paper", [*ticks, self._erasing.button(labels.ERASE_MY_PROGRESS)]))
            # Offer the worksheet here only when there is no teachers' page to offer it.
            items += (
                []
                if nav.reaches("teach") or not tabletop_of(setup.rules).diagram
                else [Box("paper", [Box("actions", [print_button(nav, platform, setup, "")])])]
            )
            items.append(backups(nav, platform, setup))
        lead = (LEAD_AND_LEARNT if learnt else LEAD)(
            done=sum(map(studies.is_done, lessons)),
            lessons=len(lessons),
            learnt=len(learnt),
            rules=len(shown),
        )
        title = lessons.title or TITLE(game=preset_of(studies.rules).title)
        return Page(title, lead, items, sheet=self._erasing.sheet)

    def _way_on(self, studies: Studies) -> Box:
        nav, setup = self._nav, self._setup
        go_on = [nav.link("learn/check", TAKE_CHECK, "primary")] if studies.has_check else []
        if upcoming := studies.upcoming:
            go_on = [nav.link(f"learn/lesson/{upcoming.id}", NEXT(title=task_of(upcoming).title), "primary")]
        go_on += hand_in_button(nav, setup, "" if go_on else "primary")
        knowable = [] if studies.by_a_teacher or setup.given.pupil else self._knowable(studies.rules)
        switches = [
            Button(f"known/{index}", label, partial(self._know, known), "switch", on=known == setup.known.rules)
            for index, (label, known) in enumerate(knowable)
        ]
        items: list[Block] = [Box("actions", [*nav.menu(), *go_on])]
        items += [Box("knowing", switches)] if switches else []
        return Box("paper", [*items, *(other_lessons(nav, setup) if self._has_a_course else [])])

    @property
    def _has_a_course(self) -> bool:
        """Whether there is another course to switch to. Only then is the switch worth the room above the lessons."""
        courses, preset = self._setup.courses, self._setup.rules.preset
        return bool(self._setup.course or courses.kept(preset) or courses.chosen(preset) or courses.problem(preset))

    def _stages(self, studies: Studies) -> list[Block]:
        stages: list[Block] = []
        for lessons in studies.stages:
            done = all(map(studies.is_done, lessons))
            state = " done" if done else " here" * (studies.upcoming in lessons)
            title = Box("titled", [Heading(task_of(lessons[0]).stage), text(_stars(studies, lessons), "quiet")])
            items: list[Block] = [title, _levels(self._nav, studies, lessons)]
            is_quick_start = studies.is_whole and task_of(lessons[0]).plan.leg
            if is_quick_start and studies.is_done(lessons[-1]):
                items.append(Box("actions", first_games(self._nav, self._setup, "")))
            stages += [Box(f"paper stage{state}", items), *([text(GO_DEEPER, "onward")] if is_quick_start else [])]
        return stages

    def _tests(self, studies: Studies) -> list[Block]:
        nav = self._nav
        more = warm_up.offer(nav, studies, self._seed, "level")
        more += [nav.link("learn/check", labels.FIVE_QUESTION_CHECK, "level")] if studies.has_check else []
        for grade, label in PUZZLES.items() if practice.has_puzzles(studies.rules) else ():
            more.append(nav.link(f"learn/puzzle/{grade}/{self._seed}", label, "level"))
        return [Box("paper", [Heading(labels.TEST_YOURSELF), Box("levels", more)])] if more else []

    def _know(self, rules: RuleSet) -> None:
        known = self._setup.known
        known.rules = None if rules == known.rules else rules


class StageEndScreen(Screen):
    """The summary at the end of the stage that contains the lesson `last`."""

    def __init__(self, nav: Navigation, setup: Setup, last: Lesson) -> None:
        self._nav, self._setup, self._last = nav, setup, last

    def scene(self) -> Page:
        nav, studies = self._nav, Studies(self._setup)
        place = [task_of(stage[0]).stage for stage in studies.stages].index(task_of(self._last).stage)
        lessons, later = studies.stages[place], studies.stages[place + 1 :] + studies.stages[:place]
        go_on = nav.link("learn/check", TAKE_CHECK, "primary")
        undone = (it for stage in later for it in stage if not (studies.is_done(it) or task_of(it).plan.leg))
        if upcoming := next(undone, None):
            go_on = nav.link(f"learn/lesson/{upcoming.id}", NEXT_STAGE(stage=task_of(upcoming).stage), "primary")
        met = [Box("entry", [text(name, "name"), text(words)]) for name, words in _learnt(studies, lessons)]
        onward = Box("actions", [go_on, nav.link("learn/map", LESSONS)])
        items = [Box("paper result", [text(_stars(studies, lessons), "tally"), onward, _levels(nav, studies, lessons)])]
        items += [Box("paper", [Heading(YOU_MET), *met])] if met else []
        done = all(map(studies.is_done, lessons))
        title = (STAGE_DONE if done else STAGE_ENDED)(stage=task_of(self._last).stage)
        return Page(title, "", items, cue="stage" if done else "")
