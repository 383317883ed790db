"""A learner's ways through a lesson, for any game."""

import re

from kingswidget.teaching.coach import missed, question
from kingswidget.teaching.lesson import task_of

UNFINISHED = re.compile(r"[{}\[\]]|None|\?\?|face-down card")


def after(lesson, *moves):
    game = lesson.start()
    for move in moves:
        game.play(move)
    return game


def solves(lesson):
    """Seat 0 makes every move of the solution, and only the last one reaches the goal."""
    game = lesson.start()
    for move in lesson.solution:
        if game.turn != 0 or lesson.solved(game) or missed(lesson, game):
            return False
        game.play(move)
    return lesson.solved(game)


def reason_for_wrong_attempt(lesson):
    *first, last = task_of(lesson).wrong
    game = after(lesson, *first)
    return game.why_not(last) or missed(lesson, after(lesson, *first, last))


def questions_in(lesson):
    asked = (question(lesson, game) for game in (lesson.start(), after(lesson, *lesson.solution)))
    return [found for found in asked if found]


def words_of(asked):
    return [asked.prompt, *(text for choice in asked.choices for text in (choice.text, choice.reason))]
