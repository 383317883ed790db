"""A game's course: the way from each lesson to the next."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from kingswidget.app.learn import warm_up
from kingswidget.app.learn.check import LESSONS, take_check
from kingswidget.app.learn.course_map import TAKE_CHECK, CourseScreen, StageEndScreen, at_our_table
from kingswidget.app.learn.first_game import first_games
from kingswidget.app.learn.hand_in import HandInScreen
from kingswidget.app.learn.studies import Studies, kindred
from kingswidget.app.lesson.beginning import begin
from kingswidget.app.lesson.setting import Setting
from kingswidget.app.share import offers
from kingswidget.app.share.sheet import share_button
from kingswidget.app.shell.context import Context
from kingswidget.app.shell.screen import Screen
from kingswidget.engine.errors import InputError
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import Preset
from kingswidget.teaching import practice
from kingswidget.teaching.entries import NO_STAGE
from kingswidget.teaching.lesson import Lesson, task_of
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Button

LESSON = "Lesson {number} of {total}."
PRACTISE, PRACTICE = "Practise: {title}", "Practice"
END_OF_STAGE, I_KNOW = "Finish this stage", "I know {game}"
PUZZLE = dict(zip(practice.GRADES, ("Easy puzzle {n}", "Medium puzzle {n}", "Hard puzzle {n}"), strict=True))


def learn(context: Context, detail: list[str]) -> Screen:
    """With no detail, the next lesson: the first move is one tap away."""
    studies = Studies(context)
    rules = studies.rules
    try:
        match detail:
            case [] if studies.is_returning:
                return warm_up.WelcomeScreen(context)
            case [] if upcoming := studies.upcoming:
                # The path names the lesson, since "learn" will mean the next one once this is done.
                context.path = f"learn/lesson/{upcoming.id}"
                return _in_course(context, studies, upcoming)
            case ["lesson", name] if named := [lesson for lesson in studies.lessons if lesson.id == name]:
                return _in_course(context, studies, named[0])
            case ["stage", name] if named := [lesson for lesson in studies.lessons if lesson.id == name]:
                return StageEndScreen(context, named[0])
            case ["warm-up", seed, rule_ids, place]:
                return warm_up.exercise(context, studies, int(seed), rule_ids.split("."), int(place))
            case ["puzzle", grade, seed]:
                puzzle = practice.puzzle(rules, int(seed), int(grade))
                onward = context.link(f"learn/puzzle/{grade}/{int(seed) + 1}", labels.NEXT_PUZZLE, "primary")
                share = share_button(context, partial(offers.our_lesson, rules, puzzle))
                return _begin(context, puzzle, [PUZZLE[int(grade)].format(n=seed)], share, onward)
            case ["exercise", rule_id, seed]:
                back = context.link("learn", labels.BACK_TO_THE_LESSONS, "primary")
                exercise = practice.exercise(rules, rule_id, int(seed))
                share = share_button(context, partial(offers.our_lesson, rules, exercise))
                return begin(context, exercise, _setting(context, [PRACTICE], lambda: [back], share))
            case ["check"] if studies.has_check:
                return take_check(context)
            case ["hand-in"] if context.hand_in():
                return HandInScreen(context)
    except (ValueError, IndexError) as error:
        # The path came from the page's address, which anybody can edit.
        context.problem = str(error) if isinstance(error, InputError) else ""
    return CourseScreen(context)


def _in_course(context: Context, studies: Studies, lesson: Lesson) -> Screen:
    # The whole course is long, so it is counted a stage at a time.
    lessons = next(it for it in studies.stages if lesson in it) if studies.is_whole else studies.lessons
    number, leg = lessons.index(lesson) + 1, task_of(lesson).plan.leg
    if number < len(lessons):
        onward = [
            context.link(f"learn/lesson/{lessons[number].id}", labels.NEXT if leg else labels.NEXT_LESSON, "primary")
        ]
    elif studies.by_a_teacher:
        last = context.link("learn/map", labels.THAT_WAS_THE_LAST_ONE, "primary")
        onward = [last, *context.hand_in()]
    elif not studies.is_whole:
        onward = [context.link("learn/check", TAKE_CHECK, "primary")]
    elif leg:
        onward = first_games(context)
    else:
        onward = [context.link(f"learn/stage/{lesson.id}", END_OF_STAGE, "primary")]
    status = [LESSON.format(number=number, total=len(lessons)), *([] if lesson.stage == NO_STAGE else [lesson.stage])]
    share = share_button(context, partial(_offer, context, studies, lesson))
    if not leg:
        return _begin(context, lesson, status, share, *onward)
    # No exercise breaks into the quick start's round.
    instead = _shortcuts(context) if studies.is_whole and not context.given.pupil else []
    return begin(context, lesson, _setting(context, status, lambda: onward, share)._replace(instead=instead))


def _setting(context: Context, status: list[str], onward: Callable[[], list[Button]], share: Button) -> Setting:
    return Setting(status, onward, context.link("learn/map", LESSONS), tools=[share])


def _offer(context: Context, studies: Studies, lesson: Lesson) -> offers.Offer:
    """A choice of our own lessons is no course to carry."""
    if studies.by_a_teacher and not context.courses.only(studies.rules.preset):
        return offers.teachers_lesson(context, studies.lessons, lesson)
    return offers.our_lesson(studies.rules, lesson)


def _shortcuts(context: Context) -> list[Button]:
    """In place of the quick start, for somebody who knows a game that this one is built on."""

    def know(preset: Preset[RuleSet]) -> None:
        context.known.rules = at_our_table(preset, context.rules)
        context.go("learn/map")

    return [
        Button(f"known/{preset.name}", I_KNOW.format(game=preset.title), partial(know, preset))
        for preset in kindred(context.rules, earlier_games=True)
    ]


def _begin(
    context: Context, lesson: Lesson, status: list[str], share: Button, onward: Button, *besides: Button
) -> Screen:
    def way_on() -> list[Button]:
        """It goes by way of an exercise if there is a rule that the learner keeps breaking."""
        progress = context.learner.progress
        if not (rule := progress.keeps_breaking(task_of(lesson).opening.rules)):
            return [onward, *besides]
        seed = progress.unaided.total() + len(progress.done) + len(progress.broken)
        practise = context.link(f"learn/exercise/{rule.id}/{seed}", PRACTISE.format(title=rule.title), "primary")
        return [practise, replace(onward, style=""), *besides]

    return begin(context, lesson, _setting(context, status, way_on, share))
