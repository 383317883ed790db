"""The five questions that close a course, and a result that can be read from across a room."""

from kingswidget.app.learner import Learner
from kingswidget.app.scene import Block, button, group, page, text
from kingswidget.app.screens.question import QuestionScreen
from kingswidget.app.screens.screen import Screen
from kingswidget.app.screens.setting import Setting
from kingswidget.app.visit import Visit
from kingswidget.teaching.course import check
from kingswidget.teaching.question import Question

NUMBER = "Question {number} of {total}"
ALL_RIGHT = "You are ready for real cards!"
LOOK_AGAIN = "Look again at: {rules}."


def start_check(visit: Visit) -> Screen:
    """A class that shares a link gets the same questions. Each further try gets new ones."""
    attempt = Learner(visit).tries + 1
    questions, marks = check(visit.rules, (visit.seed or 0) + attempt), list[bool]()

    def ask() -> Screen:
        if len(marks) == len(questions):
            return ResultScreen(visit, questions, marks, attempt)
        title = NUMBER.format(number=len(marks) + 1, total=len(questions))
        return QuestionScreen(visit, questions[len(marks)], title, answered, Setting(["The check"]), one_try=True)

    def answered(right: bool) -> None:
        Learner(visit).count_try(attempt)
        with Learner(visit).recording() as progress:
            (progress.succeed if right else progress.slip)(questions[len(marks)].rule.id)
        marks.append(right)
        visit.show(ask())

    return ask()


class ResultScreen(Screen):
    def __init__(self, visit: Visit, questions: tuple[Question, ...], marks: list[bool], attempt: int) -> None:
        super().__init__(visit)
        self._marks, self._attempt = marks, attempt
        self._missed = dict.fromkeys(each.rule.title for each, right in zip(questions, marks, strict=True) if not right)

    def on_again(self, _: str) -> None:
        self.visit.show(start_check(self.visit))

    def scene(self) -> Block:
        score = f"{sum(self._marks)} of {len(self._marks)}"
        lamps = [text("✓" if right else "✕", "lamp right" if right else "lamp") for right in self._marks]
        result = [
            text(score, "huge"),
            group("lamps", lamps),
            text(LOOK_AGAIN.format(rules="; ".join(self._missed)) if self._missed else ALL_RIGHT, "lead"),
            group("actions", [button("go/learn/map", "Lessons"), button("again", "Try new questions")]),
        ]
        return page(f"Your check, try {self._attempt}", "", [group("paper result", result)]) | {"announce": score}
