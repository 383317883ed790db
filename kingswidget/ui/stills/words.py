"""A scene's blocks as plain HTML. What can only be tapped or typed in is left out."""

from collections.abc import Iterable, Sequence
from html import escape

from kingswidget.engine.picture import Drawing
from kingswidget.ui.scenes.blocks import (
    Anchor,
    Block,
    Box,
    Button,
    CardRow,
    Explained,
    Grid,
    Heading,
    Image,
    MarkGrid,
    Text,
)
from kingswidget.words import Language, Words, joined

BETWEEN = " · "
# The styles of the buttons that are worth reading: games, lessons, the referee's questions, and a question's choices.
_READ = {"tile", "level", "mode", "answer"}
# The styles of the boxes whose parts are short, and share a line.
_IN_A_LINE = {"levels", "skills", "line", "choice", "part"}


def plain(block: Block) -> Words:
    match block:
        case Text():
            return block.parts.words if isinstance(block.parts, Explained) else joined("", block.parts)
        case Heading():
            return block.text
        case CardRow():
            return block.label
        case Button() | Anchor() if _READ.intersection(block.style.split()):
            return block.label
    return ""


def html(blocks: Iterable[Block], language: Language) -> list[str]:
    return [line for block in blocks for line in _lines(block, language)]


def _lines(block: Block, language: Language) -> list[str]:
    say = language.say
    match block:
        # The rule book's examples mean little without their cards, which would make it very large.
        case Box(style="examples"):
            return []
        case Box() if _IN_A_LINE.intersection(block.style.split()):
            return _paragraph(say(joined(BETWEEN, map(plain, block.items))))
        case Box():
            return html(block.items, language)
        case Heading():
            # Use bold and not <h2>, which would enter the outline of the page that holds the still.
            return [f"<p><b>{escape(say(block.text))}</b></p>"]
        case Button() | Anchor() if label := plain(block):
            return _paragraph(f"▸ {say(joined(BETWEEN, [label, block.detail]))}")
        case Image():
            return [Drawing(block.svg, say(block.label)).html]
        case Grid():
            return [_table(block.rows, language)]
        case MarkGrid():
            glyphs: dict[Words, str] = {sign.name: sign.glyph for sign in block.signs}
            head, *rows = block.rows
            marked = [[*row[: block.plain], *(glyphs[cell] for cell in row[block.plain :])] for row in rows]
            key = "\n".join(f"{sign.glyph} {say(sign.label)}" for sign in block.signs)
            return [_table([head, *marked], language), *_paragraph(key)]
    return _paragraph(say(plain(block)))


def _paragraph(said: str) -> list[str]:
    return ["<p>{}</p>".format(escape(said).replace("\n", "<br>"))] if said else []


def _table(rows: Sequence[Sequence[Words]], language: Language) -> str:
    def cell(said: Words, x: int, y: int) -> str:
        tag = "td" if x and y else "th"
        return f"<{tag}>{escape(language.say(said))}</{tag}>"

    lines = ("".join(cell(said, x, y) for x, said in enumerate(row)) for y, row in enumerate(rows))
    return "<table>{}</table>".format("".join(f"<tr>{line}</tr>" for line in lines))
