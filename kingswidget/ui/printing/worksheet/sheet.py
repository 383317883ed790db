"""A lesson's part of the pupil's sheet, and its part of the key."""

from collections.abc import Iterable, Sequence
from html import escape
from string import ascii_lowercase, ascii_uppercase
from typing import Any

from kingswidget.engine.cards import Heap
from kingswidget.teaching.attempt import LEARNER
from kingswidget.teaching.question import Choice
from kingswidget.teaching.syllabus import syllabus_of
from kingswidget.teaching.task import Task
from kingswidget.teaching.words import names, sentences
from kingswidget.ui.printing.worksheet import cards, words
from kingswidget.ui.printing.worksheet.diagram import Diagram, Shown, labelled, paragraph
from kingswidget.ui.printing.worksheet.exercises import Asked, Example, Part, Played, ToPlay, Turn, parts_of
from kingswidget.ui.printing.worksheet.goal import goal_in_words
from kingswidget.ui.printing.worksheet.number import what_counts

FEWEST_LINES = 3
MOST_PICTURED = 8
_BLANK = f"<div class=blank>{words.YOUR_ANSWER}</div>"


class Exercise:
    def __init__(self, number: int, task: Task, diagram: Diagram[Any]) -> None:
        self._task, self._diagram, self._parts = task, diagram, parts_of(task)
        self._heading = f"<h2>{number}. {escape(task.plan.title)}</h2>"

    def for_the_pupil(self) -> str:
        return f"<section>{self._heading}{''.join(self._set(*each) for each in self._lettered())}</section>"

    def for_the_key(self) -> str:
        return f"<section>{self._heading}{''.join(self._answer(*each) for each in self._lettered())}</section>"

    def _lettered(self) -> Iterable[tuple[str, Part]]:
        for letter, part in zip(ascii_lowercase, self._parts, strict=False):
            yield f"({letter}) " if self._parts[1:] else "", part

    def _at(self, table: Shown | None, say: str, work: str) -> str:
        return self._diagram.draw(table.position, table, say, work) if table else say + work

    def _set(self, letter: str, part: Part) -> str:
        task = self._task
        match part:
            case Asked(table, question, pictured, drawn):
                # A teacher's question may have words that lead up to it.
                lead = task.say if task.kind == "question" and task.say != question.prompt else ""
                how = words.WRITE_A_NUMBER if question.number else words.TICK
                prompt = paragraph(letter + sentences(lead, question.prompt, how), "say")
                named = cards.row(question.cards, "hand") * (pictured and 0 < len(question.cards) <= MOST_PICTURED)
                style = "choices" + " stacked" * any(choice.is_sentence for choice in question.choices)
                boxes = _BLANK if question.number else "".join(map(_box, ascii_uppercase, question.choices))
                return self._at(
                    table, prompt, _beside(words.DRAWN, drawn) + f"<div class='{style}'>{named}{boxes}</div>"
                )
            case ToPlay(table, turns):
                return self._at(table, paragraph(letter + task.say, "say"), self._to_write(turns))
            case Example(table, moves, end):
                steps = [
                    escape(self._told(move)) + paragraph(caption, "caption")
                    for move, caption in zip(moves, task.plan.captions, strict=True)
                ]
                start = paragraph(sentences(task.say, words.EXAMPLE), "say") + self._at(table, "", _numbered(steps))
                return (
                    start + paragraph(words.AFTERWARDS, "say") + self._at(end, "", paragraph(task.success, "caption"))
                )

    def _to_write(self, turns: Sequence[Turn]) -> str:
        html, number, several = "", 0, sum(turn.own for turn in turns) > 1
        for turn in turns:
            if not turn.own:
                told = " ".join(map(self._told, turn.moves))
                html += labelled(words.THEY_PLAY[number == 0], paragraph(told, "facts"))
                continue
            number += 1
            hidden = "".join(
                _beside(words.HIDDEN.get(event.kind, words.HIDDEN["draw"]), event.cards) for event in turn.hidden
            )
            # Give a spare line, so that the lines neither reveal the number of moves nor rule out a longer solution.
            lines = _numbered([""] * max(FEWEST_LINES, len(turn.moves) + 1), "lines")
            html += labelled(words.YOUR_TURN.format(number=number) if several else words.YOUR_MOVES, hidden + lines)
        return html

    def _told(self, move: Played) -> str:
        told = move.entry.narrate(LEARNER, names(move.before.rules.players))
        first, *rest = (line.text for line in told)
        return sentences(self._diagram.placed(first, move.entry.events[0]), *rest)

    def _to_do(self, move: Played) -> str:
        said = syllabus_of(move.before.rules).describe(move.before, move.entry.move)
        return self._diagram.placed(said, move.entry.events[0])

    def _answer(self, letter: str, part: Part) -> str:
        match part:
            case Asked(_, question):
                right = question.choices[question.answer]
                if question.number:
                    lead = paragraph(letter + words.NUMBER.format(answer=right.text), "answer")
                    return lead + paragraph(what_counts(question.number)) + paragraph(right.reason)
                answer = words.ANSWER.format(letter=ascii_uppercase[question.answer], answer=right.text)
                return paragraph(letter + answer, "answer") + paragraph(right.reason)
            case ToPlay(_, turns):
                steps = [
                    f"<li>{escape(self._to_do(move))}</li>" if turn.own else paragraph(self._told(move), "caption")
                    for turn in turns
                    for move in turn.moves
                ]
                lead = paragraph(letter + words.GOAL.format(goal=goal_in_words(self._task.goal)), "answer")
                # Give the rule, not the success message, which is worded for a pupil who has just finished.
                return (
                    f"{lead}{paragraph(words.ONE_WAY)}<ol>{''.join(steps)}</ol>{paragraph(self._task.first_rule_text)}"
                )
            case Example():
                return paragraph(words.NOTHING_TO_MARK)


def _beside(label: str, heap: Heap) -> str:
    return f"<div class=hidden>{label}{cards.row(heap)}</div>" if heap else ""


def _box(letter: str, choice: Choice) -> str:
    pictured = cards.row(choice.cards) if choice.cards else ""
    return f"<div class=choice><i></i><b>{letter}</b>{pictured}<span>{escape(choice.text)}</span></div>"


def _numbered(items: Iterable[str], style: str = "") -> str:
    return f"<ol class='{style}'>{''.join(f'<li>{item}</li>' for item in items)}</ol>"
