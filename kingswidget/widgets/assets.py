"""The front end's code and style, gathered into the two strings that an anywidget takes."""

import json
from pathlib import Path
from urllib.parse import quote

from kingswidget.engine.art import card_svg
from kingswidget.engine.cards import CARDS, UNSEEN

STATIC = Path(__file__).with_name("static")


def script() -> str:
    """The loader, with the source of every other module for it to link."""
    modules = {path.name: path.read_text(encoding="utf-8") for path in sorted(STATIC.glob("*.js"))}
    loader = modules.pop("loader.js")
    return f"{loader}\nexport default await load({json.dumps(modules)}, 'main.js');"


def style() -> str:
    sheets = [path.read_text(encoding="utf-8") for path in sorted(STATIC.glob("*.css"))]
    for card in (*CARDS.values(), UNSEEN):
        svg = quote(card_svg(card), safe=" /=:'(),<>")
        sheets.append(f'.kw-card[data-card="{card}"]{{background-image:url("data:image/svg+xml,{svg}")}}')
    return "\n".join(sheets)
