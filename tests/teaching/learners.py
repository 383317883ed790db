"""A learner's ways through a lesson, for any game."""

import re

from kingswidget.teaching.coach import missed, question, reply
from kingswidget.teaching.lesson import task_of

UNFINISHED = re.compile(r"[{}\[\]]|None|\?\?|face-down card")


def after(lesson, *moves):
    game = lesson.start()
    for move in moves:
        game.play(move)
    return game


def with_replies(lesson, game):
    """The game, once the other seats have made any moves that are due."""
    while move := reply(lesson, game):
        game.play(move)
    return game


def solves(lesson):
    """Other seats move only as the script says, and only the last move reaches the goal."""
    game = lesson.start()
    for move in lesson.solution:
        if (game.turn != 0 and reply(lesson, game) != move) or lesson.solved(game) or missed(lesson, game):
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
    return [str(asked.prompt), *(str(text) for choice in asked.choices for text in (choice.text, choice.reason))]
