"""A line that tells one kept game or score pad from another."""

from typing import NamedTuple

from kingswidget.app.store.library import Listed
from kingswidget.engine.presets import play_alike
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import spec_of
from kingswidget.ui.scores import standing
from kingswidget.words import Message, Words, msg

BY_OTHER_RULES, SHORT = msg("{detail} (other house rules)"), msg("{detail} (a short game)")
CANNOT_READ = msg("It cannot be read.")


class ListWording(NamedTuple):
    name: Message
    under_way: Message
    finished: Message
    # These two may name the numbers `round` and `moves`, and the words `standing`.
    detail: Message
    at_the_start: Message
    # A game has begun once it has a move. A pad has no moves, and has begun once it has a round.
    has_moves: bool


def describe(listed: Listed, words: ListWording, in_force: RuleSet) -> Words:
    if not (summary := listed.summary):
        return CANNOT_READ
    started = summary.moves if words.has_moves else summary.round
    detail = (words.detail if started else words.at_the_start)(
        round=summary.round, moves=summary.moves, standing=standing(summary.sides, summary.totals)
    )
    if play_alike(summary.rules, in_force):
        return detail
    is_short = play_alike(summary.rules, spec_of(in_force).shortened(in_force))
    return (SHORT if is_short else BY_OTHER_RULES)(detail=detail)
