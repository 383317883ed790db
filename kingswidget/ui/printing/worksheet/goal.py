"""A task's goal in words, for a teacher who must judge a route that the key does not show."""

from collections import Counter

from kingswidget.engine.cards import DECK, RANK_NAMES, Card
from kingswidget.teaching.goals import Goal, Part
from kingswidget.teaching.words import ended
from kingswidget.ui.printing.worksheet import words
from kingswidget.words import listed


def goal_in_words(goal: Goal) -> str:
    return " ".join(part.aim.instruction or ended(_label(part)) for part in goal)


def _label(part: Part) -> str:
    counts = Counter(_name(part, card) for card in part.cards)
    named = [words.TIMES.format(card=name, number=number) if number > 1 else name for name, number in counts.items()]
    return part.aim.label.format(cards=listed(named)) if named else part.label


def _name(part: Part, card: Card) -> str:
    """A goal's card in words, such as "any king" if other suits count too, since its own suit may not be held."""
    alike = [other for other in DECK if part.likeness(other) == part.likeness(card)]
    if not alike[1:]:
        return card.name
    one_colour = all(other.red == card.red for other in alike)
    return (words.ANY_OF_COLOUR[card.red] if one_colour else words.ANY_SUIT).format(rank=RANK_NAMES[card.rank])
