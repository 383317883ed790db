"""A task's goal in words, for a teacher who must judge a route that the key does not show."""

from collections import Counter

from kingswidget.engine.card_words import RANK_WORDS
from kingswidget.engine.cards import DECK, Card, name_of
from kingswidget.teaching.goals import Goal, Part
from kingswidget.ui.printing.worksheet import words
from kingswidget.words import Words, ended, joined, listed


def goal_in_words(goal: Goal) -> Words:
    return joined(" ", (part.aim.instruction or ended(_label(part)) for part in goal))


def _label(part: Part) -> Words:
    counts = Counter(_name(part, card) for card in part.cards)
    named = [words.TIMES(card=name, number=number) if number > 1 else name for name, number in counts.items()]
    return part.aim.label(cards=listed(named)) if named else part.label


def _name(part: Part, card: Card) -> Words:
    """A goal's card in words, such as "any king" if other suits count too, since its own suit may not be held."""
    alike = [other for other in DECK if part.likeness(other) == part.likeness(card)]
    if not alike[1:]:
        return name_of(card)
    one_colour = all(other.red == card.red for other in alike)
    return (words.ANY_OF_COLOUR[card.red] if one_colour else words.ANY_SUIT)(rank=RANK_WORDS[card.rank])
