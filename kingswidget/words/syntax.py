"""The text of a message, read once into the pieces that drawing needs. The syntax is ICU's."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from pyicumessageformat import Parser

_PARSER = Parser({"allow_tags": True})
_HAS_A_STOP = re.compile(r"""[.!?](?:[\s}"”»)<]|$)""")
_BEFORE_A_SENTENCE = re.compile(r"[.!?]\s+[¿¡]?$")


class Literal(NamedTuple):
    text: str
    # A sentence starts right after it.
    ends_a_sentence: bool


class Slot(NamedTuple):
    """`{card}`, or `{card, the}` for one of the part's forms."""

    name: str
    form: str


class Choice(NamedTuple):
    """A `select`, or a `plural`."""

    name: str
    by_number: bool
    options: Mapping[str, "Pieces"]


class Term(NamedTuple):
    """`<stock>mazo</stock>`: some words that a term of the glossary explains."""

    name: str
    pieces: "Pieces"


Pieces = tuple[Literal | Slot | Choice | Term, ...]


class Template(NamedTuple):
    pieces: Pieces
    # A sentence gives a capital to a part that it starts with. A label or a phrase does not.
    is_sentence: bool


@lru_cache(maxsize=16_384)
def template_of(text: str) -> Template:
    """Raises `SyntaxError`."""
    # Most messages have no parts, and the parser takes a step for each character.
    nodes = _PARSER.parse(text) if "{" in text or "<" in text else [text]
    return Template(_pieces(nodes), bool(_HAS_A_STOP.search(text)))


def _pieces(nodes: list[Any]) -> Pieces:
    return tuple(map(_piece, nodes))


def _piece(node: Any) -> Literal | Slot | Choice | Term:
    if isinstance(node, str):
        return Literal(node, bool(_BEFORE_A_SENTENCE.search(node)))
    kind = node.get("type", "")
    if kind == "tag":
        return Term(node["name"], _pieces(node["contents"]))
    if "options" in node:
        return Choice(node["name"], kind == "plural", {key: _pieces(each) for key, each in node["options"].items()})
    return Slot(node["name"], kind)
