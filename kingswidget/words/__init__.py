"""Words as values. A message becomes text only when it is drawn, in the language of whoever reads it."""

from kingswidget.words.language import ENGLISH, Language, language_named, languages
from kingswidget.words.message import Message, Words, msg, parts_in, with_parts
from kingswidget.words.phrases import capital, ended, figure, in_form, joined, listed, sentences

__all__ = [
    "ENGLISH",
    "Language",
    "Message",
    "Words",
    "capital",
    "ended",
    "figure",
    "in_form",
    "joined",
    "language_named",
    "languages",
    "listed",
    "msg",
    "parts_in",
    "sentences",
    "with_parts",
]
