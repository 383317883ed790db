"""The front end's code and style, as a host sends them to the page."""

from pathlib import Path
from typing import Any
from urllib.parse import quote
from zlib import crc32

from kingswidget.engine.art import card_svg
from kingswidget.engine.cards import CARDS, UNSEEN

STATIC = Path(__file__).parent


def _gather() -> tuple[str, dict[str, Any]]:
    modules = {path.name: path.read_text(encoding="utf-8") for path in sorted(STATIC.glob("*.js"))}
    sheets = [path.read_text(encoding="utf-8") for path in sorted(STATIC.glob("*.css"))]
    for card in (*CARDS.values(), UNSEEN):
        svg = quote(card_svg(card), safe=" /=:'(),<>")
        sheets.append(f'.kw-card[data-card="{card}"]{{background-image:url("data:image/svg+xml,{svg}")}}')
    loader, style = modules.pop("loader.js"), "\n".join(sheets)
    digest = crc32("".join([*modules.values(), style]).encode())
    return loader, {"modules": modules, "style": style, "cards": list(CARDS), "digest": digest}


LOADER, ASSETS = _gather()
