"""A lesson's part of the pupil's sheet, and its part of the key."""

from collections.abc import Iterable, Sequence
from string import ascii_lowercase, ascii_uppercase
from typing import Any

from kingswidget.engine.cards import Heap
from kingswidget.engine.notation import TypedAnswer
from kingswidget.engine.rules import words_of
from kingswidget.teaching.attempt import LEARNER
from kingswidget.teaching.question import Choice
from kingswidget.teaching.syllabus import syllabus_of
from kingswidget.teaching.task import Task
from kingswidget.teaching.words import names
from kingswidget.ui.printing.document import html_of
from kingswidget.ui.printing.worksheet import cards, words
from kingswidget.ui.printing.worksheet.diagram import Diagram, Shown, labelled, paragraph
from kingswidget.ui.printing.worksheet.exercises import Asked, Example, Part, Played, ToPlay, Turn, parts_of
from kingswidget.ui.printing.worksheet.goal import goal_in_words
from kingswidget.ui.printing.worksheet.number import what_counts
from kingswidget.words import (
    Words,
    joined,
    sentences,
)

FEWEST_LINES = 3
MOST_PICTURED = 8


class Exercise:
    def __init__(self, number: int, task: Task, diagram: Diagram[Any]) -> None:
        self._task, self._diagram, self._parts = task, diagram, parts_of(task)
        self._language = diagram.language
        self._heading = f"<h2>{number}. {html_of(task.plan.title, self._language)}</h2>"

    def for_the_pupil(self) -> str:
        return f"<section>{self._heading}{''.join(self._set(*each) for each in self._lettered())}</section>"

    def for_the_key(self) -> str:
        return f"<section>{self._heading}{''.join(self._answer(*each) for each in self._lettered())}</section>"

    def _lettered(self) -> Iterable[tuple[str, Part]]:
        for letter, part in zip(ascii_lowercase, self._parts, strict=False):
            yield f"({letter})" if self._parts[1:] else "", part

    def _at(self, table: Shown | None, say: str, work: str) -> str:
        return self._diagram.draw(table.position, table, say, work) if table else say + work

    def _set(self, letter: str, part: Part) -> str:
        task, language = self._task, self._language
        match part:
            case Asked(table, question, pictured, drawn):
                # A teacher's question may have words that lead up to it.
                lead = task.say if task.kind == "question" and task.say != question.prompt else ""
                how = words.WRITE_A_NUMBER if question.number else words.TICK
                prompt = self._say(joined(" ", [letter, sentences(lead, question.prompt, how)]), "say")
                few = 0 < len(question.cards) <= MOST_PICTURED
                named = cards.row(question.cards, language, "hand") * (pictured and few)
                style = "choices" + " stacked" * any(choice.is_sentence for choice in question.choices)
                blank = f"<div class=blank>{html_of(words.YOUR_ANSWER, language)}</div>"
                boxes = blank if question.number else "".join(map(self._box, ascii_uppercase, question.choices))
                return self._at(
                    table, prompt, self._beside(words.DRAWN, drawn) + f"<div class='{style}'>{named}{boxes}</div>"
                )
            case ToPlay(table, turns):
                return self._at(table, self._say(joined(" ", [letter, task.say]), "say"), self._to_write(turns))
            case Example(table, moves, end):
                steps = [
                    html_of(self._told(move), language) + self._say(caption, "caption")
                    for move, caption in zip(moves, task.plan.captions, strict=True)
                ]
                start = self._say(sentences(task.say, words.EXAMPLE), "say") + self._at(table, "", _numbered(steps))
                return (
                    start + self._say(words.AFTERWARDS, "say") + self._at(end, "", self._say(task.success, "caption"))
                )

    def _to_write(self, turns: Sequence[Turn]) -> str:
        html, number, several = "", 0, sum(turn.own for turn in turns) > 1
        for turn in turns:
            if not turn.own:
                told = joined(" ", map(self._told, turn.moves))
                html += labelled(words.THEY_PLAY[number == 0], self._say(told, "facts"), self._language)
                continue
            number += 1
            hidden = "".join(
                self._beside(words.HIDDEN.get(event.kind, words.HIDDEN["draw"]), event.cards) for event in turn.hidden
            )
            # Give a spare line, so that the lines neither reveal the number of moves nor rule out a longer solution.
            lines = _numbered([""] * max(FEWEST_LINES, len(turn.moves) + 1), "lines")
            html += labelled(
                words.YOUR_TURN(number=number) if several else words.YOUR_MOVES, hidden + lines, self._language
            )
        return html

    def _told(self, move: Played) -> Words:
        told = move.entry.narrate(LEARNER, names(move.before.rules.players))
        first, *rest = map(words_of, told)
        return sentences(self._diagram.placed(first, move.entry.events[0]), *rest)

    def _to_do(self, move: Played) -> Words:
        said = syllabus_of(move.before.rules).describe(move.before, move.entry.move)
        return self._diagram.placed(said, move.entry.events[0])

    def _answer(self, letter: str, part: Part) -> str:
        match part:
            case Asked(_, question):
                right = question.choices[question.answer]
                if question.number:
                    lead = self._say(
                        joined(" ", [letter, words.NUMBER(answer=TypedAnswer.of(str(right.text)))]), "answer"
                    )
                    return lead + self._say(what_counts(question.number)) + self._say(right.reason)
                answer = words.ANSWER(letter=ascii_uppercase[question.answer], answer=right.text)
                return self._say(joined(" ", [letter, answer]), "answer") + self._say(right.reason)
            case ToPlay(_, turns):
                steps = [
                    f"<li>{html_of(self._to_do(move), self._language)}</li>"
                    if turn.own
                    else self._say(self._told(move), "caption")
                    for turn in turns
                    for move in turn.moves
                ]
                lead = self._say(joined(" ", [letter, words.GOAL(goal=goal_in_words(self._task.goal))]), "answer")
                # Give the rule, not the success message, which is worded for a pupil who has just finished.
                rule = self._say(self._task.first_rule_text)
                return f"{lead}{self._say(words.ONE_WAY)}<ol>{''.join(steps)}</ol>{rule}"
            case Example():
                return self._say(words.NOTHING_TO_MARK)

    def _say(self, said: Words, style: str = "") -> str:
        return paragraph(said, self._language, style)

    def _beside(self, label: Words, heap: Heap) -> str:
        language = self._language
        return f"<div class=hidden>{html_of(label, language)}{cards.row(heap, language)}</div>" if heap else ""

    def _box(self, letter: str, choice: Choice) -> str:
        pictured = cards.row(choice.cards, self._language) if choice.cards else ""
        said = html_of(choice.text, self._language)
        return f"<div class=choice><i></i><b>{letter}</b>{pictured}<span>{said}</span></div>"


def _numbered(items: Iterable[str], style: str = "") -> str:
    return f"<ol class='{style}'>{''.join(f'<li>{item}</li>' for item in items)}</ol>"
