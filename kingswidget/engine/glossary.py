"""The card words that a game explains."""

from collections.abc import Mapping
from typing import NamedTuple

from kingswidget.words import Words, msg


class GlossaryEntry(NamedTuple):
    name: Words
    meaning: Words


Glossary = Mapping[str, GlossaryEntry]
"""By the term's id."""

COMMON_TERMS = {
    "stock": GlossaryEntry(msg("Stock", "a term"), msg("The face-down cards in the middle. You draw from it.")),
    "round": GlossaryEntry(msg("Round", "a term"), msg("One deal of the cards, played to its score.")),
    "match": GlossaryEntry(msg("Match", "a term"), msg("All the rounds of one game.")),
    "our ruling": GlossaryEntry(
        msg("Our ruling"), msg("The usual rules do not cover this, so we chose. Your family may play it another way.")
    ),
}
