"""The blocks that a scene is made of. They are JSON, and the front end shows their text only as text."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from kingswidget.engine.cards import Heap

Block = dict[str, Any]


def text(words: str, style: str = "") -> Block:
    return {"is": "text", "style": style, "parts": [words]}


def heading(words: str, style: str = "") -> Block:
    return {"is": "heading", "style": style, "text": words}


def button(key: str, label: str, style: str = "", *, on: bool | None = None, detail: str = "") -> Block:
    """A button that reports `key`. With `on` it is a switch, or one of a choice."""
    return {"is": "button", "key": key, "label": label, "style": style, "on": on, "detail": detail}


def group(style: str, items: Iterable[Block], label: str = "") -> Block:
    return {"is": "group", "style": style, "items": list(items), "label": label}


def choice(label: str, key: str, options: Mapping[Any, str], chosen: object) -> Block:
    """One button for each option. Each reports "key/option"."""
    buttons = [button(f"{key}/{option}", name, on=option == chosen) for option, name in options.items()]
    return group("choice", buttons, label)


def field(key: str, label: str, value: str, longest: int, placeholder: str = "") -> Block:
    return {"is": "field", "key": key, "label": label, "value": value, "longest": longest, "placeholder": placeholder}


def stepper(key: str, label: str, value: int | str) -> Block:
    """A number to type, between buttons that report "key/-1" and "key/1"."""
    less, more = (
        button(f"{key}/{step}", sign) | {"name": f"{word}: {label}", "repeats": True}
        for step, sign, word in ((-1, "−", "Less"), (1, "+", "More"))
    )
    return group(
        "stepper", [group("stepping", [less, field(key, label, str(value), 9) | {"numeric": True}, more])], label
    )


def upload(key: str, label: str, limit: int) -> Block:
    return {"is": "upload", "key": key, "label": label, "limit": limit}


def picture(svg: str, description: str) -> Block:
    return {"is": "picture", "svg": svg, "label": description}


def trouble(words: str) -> list[Block]:
    """A note of what is wrong, if anything is."""
    return [group("note refusal", [text(words)])] if words else []


def cards(heap: Heap, style: str = "", marked: Heap = ()) -> Block:
    label = ", ".join(card.name for card in heap)
    return {"is": "cards", "style": style, "cards": list(heap), "label": label, "marked": list(marked)}


def aloud(words: str) -> Block:
    """A button that has the browser read some words out."""
    return {"is": "aloud", "words": words}


def enlarge(label: str) -> Block:
    """A button that has the widget fill the screen, or stop doing so."""
    return {"is": "enlarge", "label": label}


def grid(rows: Iterable[Iterable[str]]) -> Block:
    """A table whose first row and first column are headings."""
    return {"is": "grid", "rows": [list(row) for row in rows]}


def sheet(title: str, items: Iterable[Block], actions: Iterable[Block], style: str = "") -> Block:
    """A dialog over the table."""
    return {"title": title, "items": list(items), "actions": list(actions), "style": style}


def with_terms(words: str, terms: Iterable[str], style: str = "") -> Block:
    """Text in which the first use of each glossary term can be tapped."""
    longest_first = sorted(terms, key=len, reverse=True)
    pattern = re.compile(rf"\(?\b({'|'.join(map(re.escape, longest_first))})s?\b([^\w\s]*)", re.IGNORECASE)
    parts: list[str | Block] = []
    start, used = 0, set()
    for found in pattern.finditer(words):
        term = found[1].lower()
        # In "tap Meld" the word is a button's name, and in "cards that match" it is a verb.
        before = words[: found.start()].lower()
        misleading = (found[0].istitle() and before.endswith("tap ")) or (
            term == "match" and not before.endswith("the ")
        )
        if term not in used and not misleading:
            used.add(term)
            parts += [
                words[start : found.start()],
                {"key": f"term/{term}", "text": found[0].removesuffix(found[2]), "stop": found[2]},
            ]
            start = found.end()
    return text("", style) | {"parts": [*parts, words[start:]]}


def page(title: str, lead: str, items: Iterable[Block], cover: Heap = ()) -> Block:
    """A whole scene that is not a table."""
    return {
        "screen": "page",
        "style": "" if cover else "long",
        "title": title,
        "lead": lead,
        "cover": list(cover),
        "items": list(items),
        "announce": title,
    }
