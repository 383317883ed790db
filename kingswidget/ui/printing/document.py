"""What every printout has."""

from html import escape

from kingswidget.engine.art import card_svg
from kingswidget.engine.presets import preset_of
from kingswidget.engine.rules import RuleSet
from kingswidget.words import (
    Language,
    Words,
)

# Browsers leave backgrounds off the paper, so every mark is a line or a letter. The width is fixed so that lines
# break alike on any paper, and a browser that insists on wider margins shrinks the page to fit.
_STYLE = """
@page { margin: 10mm }
* { box-sizing: border-box }
body { width: 190mm; margin: 0 auto; color: #000; background: #fff; font-family: Arial, Helvetica, sans-serif }
h1, h2, p, figure { margin: 0; overflow-wrap: anywhere }
header { display: flex; align-items: center; gap: 1mm; padding-bottom: .8mm; border-bottom: .8mm solid #17613f }
header div { flex: 1 }
header p { font-size: 12pt; line-height: 1.1 }
header svg { width: 8mm }
h1 { font-size: 19pt; line-height: 1.05 }
@media screen { body { margin-block: 10mm } }
"""


def html_of(words: object, language: Language) -> str:
    return escape(language.say(words))


def header(rules: RuleSet, below: str, language: Language) -> str:
    """The game's name and cards, over a line of HTML."""
    preset = preset_of(rules)
    art = "".join(map(card_svg, preset.cover))
    return f"<header><div><h1>{html_of(preset.title, language)}</h1><p>{below}</p></div>{art}</header>"


def document(rules: RuleSet, style: str, body: str, language: Language, title: Words = "") -> str:
    title = html_of(title or preset_of(rules).title, language)
    head = f"<meta charset='utf-8'><title>{title}</title><style>{_STYLE}{style}</style>"
    return f"<!DOCTYPE html><html lang='{language.code}'>{head}{body}</html>"
