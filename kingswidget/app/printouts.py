"""Pages to print, each a whole HTML document. They are large, and use no colour."""

from html import escape

from kingswidget.companion.party import Party, PartyTable, rule_card
from kingswidget.engine.art import card_svg
from kingswidget.engine.errors import listed
from kingswidget.engine.presets import preset_of
from kingswidget.engine.rules import RuleSet

TABLE = "Table {number}"
CLOCKWISE, DEALS_FIRST = "Clockwise: {names}.", "{name} deals first."
PARTNERS = "Partners, who sit opposite: {pairs}."
DECKS = {True: "Decks: {decks}, with jokers.", False: "Decks: {decks}, without jokers."}

_STYLE = """
@page { margin: 12mm }
body { margin: 0; color: #000; font: 15pt/1.2 Arial, Helvetica, sans-serif; overflow-wrap: anywhere }
header { display: flex; align-items: center; gap: 2mm; margin-bottom: 3mm; border-bottom: 2px solid }
h1 { flex: 1; margin: 0; font: bold 24pt Georgia, serif }
h2 { margin: 4mm 0 1mm; font-size: 16pt }
svg { width: 11mm; margin-bottom: 1mm; filter: grayscale(1) }
main { columns: 2; column-gap: 8mm }
p, section, table { margin: 0 0 2.2mm; break-inside: avoid }
table { width: 100%; border-collapse: collapse }
td { border-top: 1px solid }
td + td { padding-left: 2mm; text-align: right; white-space: nowrap }
"""


def seating_lines(table: PartyTable) -> list[str]:
    lines = [CLOCKWISE.format(names=listed(table.names)), DEALS_FIRST.format(name=table.names[table.dealer])]
    if table.partners:
        lines.append(PARTNERS.format(pairs="; ".join(map(listed, table.partners))))
    return [*lines, DECKS[table.jokers > 0].format(decks=table.decks)]


def rule_card_page(rules: RuleSet) -> str:
    card = rule_card(rules)
    paragraphs = "".join(f"<p><b>{escape(rule.title)}.</b> {escape(rule.text)}</p>" for rule in card.rules)
    rows = "".join(f"<tr><td>{escape(what)}</td><td>{points:,}</td></tr>" for what, points in card.scores.items())
    return _document(rules, f"{paragraphs}<table>{rows}</table>")


def party_page(rules: RuleSet, party: Party) -> str:
    parts = [f"<p>{escape(note)}</p>" for note in party.notes]
    for table in party.tables:
        lines = "".join(f"<p>{escape(line)}</p>" for line in seating_lines(table))
        parts.append(f"<section><h2>{TABLE.format(number=table.number)}</h2>{lines}</section>")
    return _document(rules, "".join(parts))


def _document(rules: RuleSet, body: str) -> str:
    preset = preset_of(rules)
    title, art = escape(preset.title), "".join(map(card_svg, preset.cover))
    return (
        f"<!DOCTYPE html><html lang='en'><meta charset='utf-8'><title>{title}</title><style>{_STYLE}</style>"
        f"<header><h1>{title}</h1>{art}</header><main>{body}</main></html>"
    )
