"""The blocks that pages, panels and sheets are made of. The front end shows their text only as text."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import KW_ONLY
from functools import partial
from typing import ClassVar

from kingswidget.engine.cards import Heap
from kingswidget.engine.light import light_dataclass
from kingswidget.engine.notation import Typed
from kingswidget.words import Language, Words

Action = Callable[[], object]
_OPENING, _CLOSING = "(¿¡«", ".,:;!?)'\"”»"


@light_dataclass
class Term:
    """A word in a sentence that can be tapped for its meaning, and the punctuation that must stay with it."""

    key: str
    text: str
    stop: str
    run: Action


@light_dataclass
class Explained:
    """Words in which the first use of each of these glossary terms can be tapped, wherever its message marks one."""

    words: Words
    terms: Collection[str]
    explain: Callable[[str], object]

    def drawn(self, language: Language) -> list[str | Term]:
        parts: list[str | Term] = []
        plain, *rest = language.marked(self.words)
        used = set()
        for said, term, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            if term in used or term not in self.terms:
                plain += said + after
                continue
            used.add(term)
            # The punctuation goes with the term, or a line could break between them.
            before, rest_of_it = plain.rstrip(_OPENING), after.lstrip(_CLOSING)
            stop = after.removesuffix(rest_of_it)
            parts += [before, Term(f"term/{term}", plain[len(before) :] + said, stop, partial(self.explain, term))]
            plain = rest_of_it
        return [*parts, plain]


@light_dataclass
class Text:
    kind: ClassVar = "text"
    parts: Sequence[Words] | Explained
    style: str = ""


@light_dataclass
class Heading:
    kind: ClassVar = "heading"
    text: Words
    style: str = ""


@light_dataclass
class Button:
    """The page reports `key`, and `run` answers it. With `on` it is a switch, or one of a choice."""

    kind: ClassVar = "button"
    key: str
    label: Words
    run: Action
    style: str = ""
    _: KW_ONLY
    on: bool | None = None
    detail: Words = ""
    # Seconds since the epoch, which the page shows in the visitor's own time zone.
    time: float | None = None
    cards: Heap | None = None
    # What a screen reader says, if not the label.
    name: Words | None = None
    star: bool = False
    # Whether a quick second tap counts. Otherwise the page ignores it as half of a double tap.
    repeats: bool | None = None
    # The code of its label's language, if that may not be the reader's.
    lang: str | None = None


@light_dataclass
class Anchor:
    """A link to another page, drawn as a button. From a notebook, it opens in a new tab."""

    kind: ClassVar = "anchor"
    label: Words
    href: str
    style: str = ""
    detail: Words = ""
    # Seconds since the epoch, which the page shows in the visitor's own time zone.
    time: float | None = None


@light_dataclass
class Input:
    kind: ClassVar = "field"
    key: str
    label: Words
    # A number is `Typed`, so that `write` gets it in English notation.
    value: str | Typed
    write: Callable[[str], object]
    longest: int
    placeholder: Words = ""
    numeric: bool | None = None
    # A field of more than one line keeps the line breaks in what is typed or pasted.
    lines: int = 1
    # The key of the button that Enter presses.
    enter: str | None = None

    def type_in(self, text: str, language: Language) -> None:
        self.write(self.value.kept(text, language) if isinstance(self.value, Typed) else text)


@light_dataclass
class Upload:
    kind: ClassVar = "upload"
    key: str
    label: Words
    # Called with the file's name and its contents.
    receive: Callable[[str, bytes], object]
    limit: int
    # How many files can be chosen in one go. Each is received by itself.
    most: int = 1


@light_dataclass
class Address:
    """A link, with a button that copies it. One `for_others` also gets the device's share sheet, if it has one."""

    kind: ClassVar = "address"
    label: Words
    link: str
    for_others: bool


@light_dataclass
class CardButton:
    kind: ClassVar = "card"
    key: str
    card: str
    name: Words
    run: Action
    repeats: bool
    # Whether it is picked, if a tap switches that.
    on: bool | None = None


@light_dataclass
class CardRow:
    kind: ClassVar = "cards"
    cards: Heap
    label: Words
    marked: Heap = ()
    style: str = ""


@light_dataclass
class Image:
    kind: ClassVar = "picture"
    svg: str
    label: Words


@light_dataclass
class Aloud:
    """A button that has the browser read some words out."""

    kind: ClassVar = "aloud"
    words: Words


@light_dataclass
class Enlarge:
    """A button that has the widget fill the screen, or stop doing so."""

    kind: ClassVar = "enlarge"
    label: Words


@light_dataclass
class Grid:
    """A table whose first row and first column are headings."""

    kind: ClassVar = "grid"
    rows: Sequence[Sequence[Words]]


@light_dataclass
class Sign:
    name: str
    glyph: str
    label: Words


@light_dataclass
class MarkGrid:
    """A table whose first row and column are headings. After the `plain` columns, each cell names one of `signs`."""

    kind: ClassVar = "marks"
    label: Words
    rows: Sequence[Sequence[Words]]
    plain: int
    signs: Sequence[Sign]
    # A heading, and a figure under each column of signs.
    foot: Sequence[Words]


@light_dataclass
class Box:
    kind: ClassVar = "group"
    style: str
    items: Sequence["Block"]
    label: Words = ""


Block = (
    Text
    | Heading
    | Button
    | Anchor
    | Input
    | Upload
    | Address
    | CardButton
    | CardRow
    | Image
    | Aloud
    | Enlarge
    | Grid
    | MarkGrid
    | Box
)


@light_dataclass
class Sheet:
    """A dialog over a page or a table."""

    title: Words
    items: Sequence[Block]
    actions: Sequence[Block]
    style: str = ""
