"""A made-up language: English in accented letters, and a third longer. A plain letter on a screen is stray English."""

from contextlib import contextmanager
from functools import cache
from string import ascii_letters

import pytest

from kingswidget.words import ENGLISH, Language, languages
from kingswidget.words.syntax import Choice, Literal, Term, template_of

ACCENTED = str.maketrans(ascii_letters, "áƀçđéƒĝĥíĵķłɱñóƥɋŕšŧúʋŵχýžÁƁÇĐÉƑĜĤÍĴĶŁṀÑÓƤǪŔŠŦÚƲŴΧÝŽ")


def _longer(text):
    """Every third character is doubled. A letter stands in for any other, so that words grow as well as sentences."""
    longer, owed = "", 0
    for letter in text:
        owed += 1
        extra = owed // 3 if letter.isalpha() else 0
        longer, owed = longer + letter + letter.lower() * extra, owed - 3 * extra
    return longer.translate(ACCENTED)


def _made_up(piece):
    if isinstance(piece, Literal):
        return piece._replace(text=_longer(piece.text))
    if isinstance(piece, Term):
        return piece._replace(pieces=tuple(map(_made_up, piece.pieces)))
    if isinstance(piece, Choice):
        # A part's kind is for choosing by, and is never shown.
        options = {key: it if key == "kind" else tuple(map(_made_up, it)) for key, it in piece.options.items()}
        return piece._replace(options=options)
    return piece


@cache
def _template(english):
    template = template_of(english)
    return template._replace(pieces=tuple(map(_made_up, template.pieces)))


class _MadeUp(Language):
    code, facts = "es", languages()["es"]

    def _template(self, english, context):
        return _template(english)


MADE_UP = _MadeUp()


@contextmanager
def in_place_of_spanish():
    """It is a language of its own, so nothing that is cached for Spanish gets mixed with it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("kingswidget.words.language._loaded", {"en": ENGLISH, "es": MADE_UP}.get)
        yield
