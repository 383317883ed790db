"""A game's course: the map of its lessons, and the way from each lesson to the next."""

from itertools import groupby
from secrets import randbelow

from kingswidget.app.learner import Learner
from kingswidget.app.scene import Block, button, group, heading, page, sheet, text, trouble
from kingswidget.app.screens.check import start_check
from kingswidget.app.screens.lesson import begin
from kingswidget.app.screens.screen import Screen
from kingswidget.app.screens.setting import Setting
from kingswidget.app.visit import Visit
from kingswidget.engine.errors import InputError
from kingswidget.engine.presets import preset_of
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.words import count
from kingswidget.games import PRESETS
from kingswidget.teaching import practice
from kingswidget.teaching.course import course
from kingswidget.teaching.lesson import Lesson

GRADES = dict(zip(practice.GRADES, ("Easy", "Medium", "Hard"), strict=True))
LEAD = "{done} of {lessons} done."
LEARNT = " You have shown {learnt} of {rules} with no help."
ERASING = "This browser will forget which lessons of this game you have done."


def _lessons(visit: Visit) -> tuple[Lesson, ...]:
    return tuple(each for each in course(visit.rules, known=visit.known) if not visit.only or each.id in visit.only)


def learn(visit: Visit, path: str) -> Screen:
    """The screen for a path under "learn". With none, the next lesson: the first move is one tap away."""
    rules, lessons = visit.rules, _lessons(visit)
    try:
        match path.split("/"):
            case [""] if upcoming := Learner(visit).progress.next_lesson(lessons):
                return _lesson(visit, upcoming)
            case ["lesson", name] if named := [lesson for lesson in lessons if lesson.id == name]:
                return _lesson(visit, named[0])
            case ["puzzle", grade, seed]:
                puzzle = practice.puzzle(rules, int(seed), int(grade))
                onward = button(f"go/learn/puzzle/{grade}/{int(seed) + 1}", "Next puzzle", "primary")
                status = [f"{GRADES[int(grade)]} puzzle {seed}"]
                return begin(visit, puzzle, Setting(status, lambda: _onward(visit, onward)))
            case ["exercise", rule_id, seed]:
                onward = button("go/learn", "Back to the lessons", "primary")
                return begin(
                    visit, practice.exercise(rules, rule_id, int(seed)), Setting(["Practice"], lambda: [onward])
                )
            case ["check"]:
                return start_check(visit)
    except ValueError as error:
        # The path came from the page's address, which anybody can edit.
        visit.problem = str(error) if isinstance(error, InputError) else ""
    return CourseScreen(visit)


def _lesson(visit: Visit, lesson: Lesson) -> Screen:
    lessons = _lessons(visit)
    number = lessons.index(lesson) + 1
    if number < len(lessons):
        onward = button(f"go/learn/lesson/{lessons[number].id}", "Next lesson", "primary")
    elif visit.only:
        onward = button("go/learn/map", "That was the last one", "primary")
    else:
        onward = button("go/learn/check", "Take the check", "primary")
    status = [f"Lesson {number} of {len(lessons)}.", lesson.stage]
    return begin(visit, lesson, Setting(status, lambda: _onward(visit, onward)))


def _onward(visit: Visit, onward: Block) -> list[Block]:
    """The way on, after an exercise if there is a rule that the learner keeps breaking."""
    progress = Learner(visit).progress
    if rule := progress.keeps_breaking(visit.rules):
        seed = progress.unaided.total() + len(progress.done) + len(progress.broken)
        practise = button(f"go/learn/exercise/{rule.id}/{seed}", f"Practise: {rule.title}", "primary")
        return [practise, onward | {"style": ""}]
    return [onward]


def _maybe_known(rules: RuleSet) -> dict[str, RuleSet]:
    """Rule sets that somebody might already play by, each by the button that says so."""
    name = rules.preset
    known = {"I know the usual rules": PRESETS[name].rules(players=rules.players)}
    if name == "classic-canasta":
        known["I know Family Canasta"] = PRESETS["canasta"].rules(players=rules.players)
    return {label: other for label, other in known.items() if course(rules, known=other)}


class CourseScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._erasing = False
        self._knowable = [] if visit.only else list(_maybe_known(visit.rules).items())
        self._puzzle_seed = randbelow(9000) + 1 if visit.seed is None else visit.seed

    def on_known(self, index: str) -> None:
        rules = self._knowable[int(index)][1]
        self.visit.known = None if rules == self.visit.known else rules

    def on_erase(self, sure: str) -> None:
        self._erasing = not sure
        if sure:
            Learner(self.visit).erase()

    def on_close(self, _: str) -> None:
        self._erasing = False

    def scene(self) -> Block:
        rules, learner = self.visit.rules, Learner(self.visit)
        progress, lessons = learner.progress, _lessons(self.visit)
        upcoming, learnt = progress.next_lesson(lessons), progress.learnt(rules)
        go_on = (
            (f"go/learn/lesson/{upcoming.id}", f"Next: {upcoming.title}")
            if upcoming
            else ("go/learn/check", "Take the check")
        )
        switches = [
            button(f"known/{index}", f"{label}: just the differences", "switch", on=known == self.visit.known)
            for index, (label, known) in enumerate(self._knowable)
        ]
        items = [group("paper", [group("actions", [*self.visit.menu(), button(*go_on, "primary")]), *switches])]
        for stage, members in groupby(lessons, key=lambda lesson: lesson.stage):
            buttons = [
                button(f"go/learn/lesson/{each.id}", each.title, "level done" if each.id in progress.done else "level")
                for each in members
            ]
            items.append(group("paper", [heading(stage), group("levels", buttons)]))

        more = [button("go/learn/check", "Five-question check", "level")]
        if practice.has_puzzles(rules):
            more += [
                button(f"go/learn/puzzle/{grade}/{self._puzzle_seed}", f"{name} puzzles", "level")
                for grade, name in GRADES.items()
            ]
        shown = [text(rule.title, "skill done" if rule in learnt else "skill") for rule in rules.rulebook()]
        items += [
            group("paper", [heading("Test yourself"), group("levels", more)]),
            group(
                "paper", [heading("Rules you have shown"), group("skills", shown), button("erase", "Erase my progress")]
            ),
        ]
        lead = (LEAD + LEARNT * bool(learnt)).format(
            done=sum(lesson.id in progress.done for lesson in lessons),
            lessons=count(len(lessons), "lesson"),
            learnt=len(learnt),
            rules=count(len(shown), "rule"),
        )
        scene = page(f"Learn {preset_of(rules).title}", lead, trouble(learner.problem) + items)
        if self._erasing:
            actions = [button("close", "Keep it", "primary"), button("erase/sure", "Erase it")]
            scene["sheet"] = sheet("Erase your progress?", [text(ERASING)], actions, "small")
        return scene
