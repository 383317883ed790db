"""Finds the mistakes in a teacher's lesson beyond the first, at which its proof stops, and things that look odd."""

from collections.abc import Iterator, Mapping
from typing import Any

from kingswidget.engine.cards import LONGEST_TEXT, CardError, plain
from kingswidget.engine.errors import InputError
from kingswidget.engine.game import Game
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.toml_sections import MOST_UNREAD
from kingswidget.teaching.goals import MOST_PARTS, read_goal
from kingswidget.teaching.plan import Flaw
from kingswidget.teaching.syllabus import syllabus_of
from kingswidget.teaching.words import misnamed_cards
from kingswidget.words import Words, msg

NO_SUCH_CARD = msg("{typed} is not a card, so pupils will see it as it is. Write a card like [9H], [10S] or [QD].")
_WORDS = ("title", "say", "ask", "choices", "because", "success")


def cards_at_fault(rules: RuleSet, position: Any) -> Iterator[Flaw]:
    """Find every bad card. Reading a position stops at the first, so each is taken out and the position read again."""
    for taken_out in range(MOST_UNREAD):
        try:
            Game.from_position(rules, position)
        except CardError as error:
            yield Flaw("position", error.words)
            position, before = _without(error.word, position), position
            if position != before:
                continue
        except InputError as error:
            # Once a card has been taken out, a pile or meld may be wrong only because it is missing, so say nothing.
            yield from [] if taken_out else [Flaw("position", error.words)]
        return


def _without(word: str, part: object) -> object:
    if isinstance(part, Mapping):
        return {key: _without(word, inner) for key, inner in part.items()}
    if isinstance(part, list | tuple):
        return [_without(word, inner) for inner in part]
    typed = part.replace(",", " ").split() if isinstance(part, str) else []
    kept = [each for each in typed if plain(each[:LONGEST_TEXT]) != word]
    return part if kept == typed else " ".join(kept)


def goals_at_fault(rules: RuleSet, parts: list[str]) -> Iterator[Flaw]:
    for part in parts[:MOST_PARTS]:
        try:
            read_goal(syllabus_of(rules).goals(rules), part)
        except InputError as error:
            yield Flaw("goal", error.words)


def remarks_on(entry: Mapping[str, Any]) -> list[Words]:
    """Warn of bracketed text in a sound lesson that looks like a mistyped card. It may be meant, so it is no error."""
    values = [*(entry.get(key, "") for key in _WORDS), *(step.get("say", "") for step in entry.get("steps", ()))]
    texts = [text for value in values for text in (value if isinstance(value, list) else [value])]
    typed = dict.fromkeys(word for text in texts for word in misnamed_cards(text))
    return [NO_SUCH_CARD(typed=word) for word in typed]
