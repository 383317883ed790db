"""A game's course: the way from each lesson to the next."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from kingswidget.app.learn import warm_up
from kingswidget.app.learn.check import hand_in_button, take_check
from kingswidget.app.learn.course_map import TAKE_CHECK, CourseScreen, StageEndScreen, at_our_table
from kingswidget.app.learn.first_game import first_games
from kingswidget.app.learn.hand_in import HandInScreen
from kingswidget.app.learn.studies import Studies, kindred
from kingswidget.app.lesson import Setting, begin, learner_in
from kingswidget.app.share import offers, share_button
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.engine.errors import InputError
from kingswidget.engine.rules import RuleSet, title_of
from kingswidget.engine.spec import Preset, spec_of
from kingswidget.teaching import practice
from kingswidget.teaching.entries import NO_STAGE
from kingswidget.teaching.lesson import Lesson, task_of
from kingswidget.ui import labels
from kingswidget.ui.labels import LESSONS
from kingswidget.ui.scenes.blocks import Button
from kingswidget.words import Words, msg

LESSON = msg("Lesson {number} of {total}.")
PRACTISE, PRACTICE = msg("Practise: {title}"), msg("Practice")
END_OF_STAGE, I_KNOW = msg("Finish this stage"), msg("I know {game}")
PUZZLE = dict(
    zip(practice.GRADES, (msg("Easy puzzle {n}"), msg("Medium puzzle {n}"), msg("Hard puzzle {n}")), strict=True)
)


def learn(nav: Navigation, platform: Platform, setup: Setup, detail: list[str]) -> Screen:
    """The screen for a path under "learn". The bare path opens the next lesson, so the first move is one tap away."""
    studies = Studies(setup)
    rules = studies.rules
    try:
        match detail:
            case [] if studies.is_returning:
                return warm_up.WelcomeScreen(nav, setup)
            case [] if upcoming := studies.upcoming:
                # Put the lesson's id in the path, because a bare "learn" will mean the next lesson once it is done.
                nav.path = f"learn/lesson/{upcoming.id}"
                return _in_course(nav, platform, setup, studies, upcoming)
            case ["lesson", name] if named := [lesson for lesson in studies.lessons if lesson.id == name]:
                return _in_course(nav, platform, setup, studies, named[0])
            case ["stage", name] if named := [lesson for lesson in studies.lessons if lesson.id == name]:
                return StageEndScreen(nav, setup, named[0])
            case ["warm-up", seed, rule_ids, place]:
                return warm_up.exercise(nav, platform, setup, studies, int(seed), rule_ids.split("."), int(place))
            case ["puzzle", grade, seed]:
                puzzle = practice.puzzle(rules, int(seed), int(grade))
                onward = nav.link(f"learn/puzzle/{grade}/{int(seed) + 1}", labels.NEXT_PUZZLE, "primary")
                share = share_button(nav, platform, partial(offers.our_lesson, rules, puzzle))
                return _begin(nav, platform, setup, puzzle, [PUZZLE[int(grade)](n=seed)], share, onward)
            case ["exercise", rule_id, seed]:
                back = nav.link("learn", labels.BACK_TO_THE_LESSONS, "primary")
                exercise = practice.exercise(rules, rule_id, int(seed))
                share = share_button(nav, platform, partial(offers.our_lesson, rules, exercise))
                return begin(nav, setup, exercise, _setting(nav, platform, [PRACTICE], lambda: [back], share))
            case ["check"] if studies.has_check:
                return take_check(nav, platform, setup)
            case ["hand-in"] if hand_in_button(nav, setup):
                return HandInScreen(nav, platform, setup)
    except (ValueError, IndexError) as error:
        # The path came from the page's address, which anybody can edit.
        nav.problem = error.words if isinstance(error, InputError) else ""
    return CourseScreen(nav, platform, setup)


def _in_course(nav: Navigation, platform: Platform, setup: Setup, studies: Studies, lesson: Lesson) -> Screen:
    # The whole course is long, so it is counted a stage at a time.
    lessons = next(it for it in studies.stages if lesson in it) if studies.is_whole else studies.lessons
    number, leg = lessons.index(lesson) + 1, task_of(lesson).plan.leg
    if number < len(lessons):
        onward = [nav.link(f"learn/lesson/{lessons[number].id}", labels.NEXT if leg else labels.NEXT_LESSON, "primary")]
    elif studies.by_a_teacher:
        last = nav.link("learn/map", labels.THAT_WAS_THE_LAST_ONE, "primary")
        onward = [last, *hand_in_button(nav, setup)]
    elif not studies.is_whole:
        onward = [nav.link("learn/check", TAKE_CHECK, "primary")]
    elif leg:
        onward = first_games(nav, setup)
    else:
        onward = [nav.link(f"learn/stage/{lesson.id}", END_OF_STAGE, "primary")]
    stage = task_of(lesson).stage
    status = [LESSON(number=number, total=len(lessons)), *([] if stage == NO_STAGE else [stage])]
    share = share_button(nav, platform, partial(_offer, platform, setup, studies, lesson))
    if not leg:
        return _begin(nav, platform, setup, lesson, status, share, *onward)
    # The quick start is one continuous round, so skip `_begin`, which would offer exercises between its lessons.
    instead = _shortcuts(nav, setup) if studies.is_whole and not setup.given.pupil else []
    return begin(nav, setup, lesson, _setting(nav, platform, status, lambda: onward, share)._replace(instead=instead))


def _setting(
    nav: Navigation, platform: Platform, status: list[Words], onward: Callable[[], list[Button]], share: Button
) -> Setting:
    return Setting(status, onward, nav.link("learn/map", LESSONS), platform.language, tools=[share])


def _offer(platform: Platform, setup: Setup, studies: Studies, lesson: Lesson) -> offers.SharedLink:
    """What Share offers for a lesson. The link carries the course only if a teacher wrote it."""
    if studies.by_a_teacher and not setup.courses.only(studies.rules.preset):
        return offers.teachers_lesson(platform, studies.lessons, lesson)
    return offers.our_lesson(studies.rules, lesson)


def _shortcuts(nav: Navigation, setup: Setup) -> list[Button]:
    """Buttons that skip the quick start, for somebody who knows a game that this one is built on."""

    def know(preset: Preset[RuleSet]) -> None:
        setup.known.rules = at_our_table(preset, setup.rules)
        nav.go("learn/map")

    return [
        Button(f"known/{preset.name}", I_KNOW(game=preset.title), partial(know, preset))
        for preset in kindred(setup.rules, earlier_games=True)
    ]


def _begin(
    nav: Navigation,
    platform: Platform,
    setup: Setup,
    lesson: Lesson,
    status: list[Words],
    share: Button,
    onward: Button,
    *besides: Button,
) -> Screen:
    def way_on() -> list[Button]:
        """The buttons after a solved lesson. An exercise comes first if the learner keeps breaking a rule."""
        progress = learner_in(setup).progress
        rules = task_of(lesson).opening.rules
        if not (spec_of(rules).course and (rule := progress.keeps_breaking(rules))):
            return [onward, *besides]
        seed = progress.unaided.total() + len(progress.done) + len(progress.broken)
        practise = nav.link(f"learn/exercise/{rule.id}/{seed}", PRACTISE(title=title_of(rule)), "primary")
        return [practise, replace(onward, style=""), *besides]

    return begin(nav, setup, lesson, _setting(nav, platform, status, way_on, share))
