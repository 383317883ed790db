"""A glossary is in the order of its reader's alphabet."""

from kingswidget.engine.glossary import COMMON_TERMS
from kingswidget.ui.alphabet import alphabetical
from kingswidget.words import ENGLISH, language_named


def test_each_reader_has_their_own_order_and_a_row_stays_together():
    rows = alphabetical((COMMON_TERMS[term].name, term) for term in ("stock", "round", "match"))
    assert [ENGLISH.say(term) for _, term in rows] == ["match", "round", "stock"]
    assert [language_named("es").say(term) for _, term in rows] == ["stock", "match", "round"]


def test_accents_and_capitals_do_not_count():
    rows = alphabetical([name] for name in ("ñu", "Baraja", "nuez", "árbitro", "as"))
    assert [str(name) for (name,) in rows] == ["árbitro", "as", "Baraja", "nuez", "ñu"]
