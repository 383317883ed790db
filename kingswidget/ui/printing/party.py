"""The party sheet on paper."""

from html import escape

from kingswidget.companion.party import Party, PartyTable
from kingswidget.engine.rules import RuleSet
from kingswidget.ui.printing.document import document, header, html_of
from kingswidget.ui.printing.qr import LONGEST_FROM_AFAR, qr_svg
from kingswidget.words import (
    Language,
    Words,
    joined,
    listed,
    msg,
)

WHO_SITS_WHERE = msg("Who sits where")
TABLE = msg("Table {number}")
CLOCKWISE, DEALS_FIRST = msg("Clockwise: {names}."), msg("{name} deals first.")
PARTNERS = {
    True: msg("Partners, who sit opposite: {teams}."),
    False: msg("Teams, who sit in every other seat: {teams}."),
}
"""Keyed by whether each team is a pair."""
DECKS = {True: msg("Decks: {decks}, with jokers."), False: msg("Decks: {decks}, without jokers.")}
ITS_CARD = msg("Rule card: the one for {players} players.")
SCAN = msg("Scan this for our rules, a score pad and a referee.")
THE_CODE = msg("QR code of the link")

_STYLE = """
main { font-size: 15pt; line-height: 1.2 }
main p { margin-top: 2mm }
h2 { font-size: 18pt }
section { margin-top: 5mm; padding: 3mm 4mm; border: 1px solid; border-radius: 3mm; break-inside: avoid }
figure { display: flex; align-items: center; gap: 3mm; margin-top: 2mm; break-inside: avoid }
figure > div { flex: none; width: 45mm }
figure > .fine { width: 80mm }
figure svg { display: block }
figure small { display: block; margin-top: 2mm; font-size: 11pt }
"""


def seating_lines(table: PartyTable) -> list[Words]:
    lines: list[Words] = [CLOCKWISE(names=listed(table.names)), DEALS_FIRST(name=table.names[table.dealer])]
    if table.partners:
        lines.append(PARTNERS[len(table.partners[0]) == 2](teams=joined("; ", map(listed, table.partners))))
    return [*lines, DECKS[table.jokers > 0](decks=table.decks), ITS_CARD(players=table.rules.players)]


def _code(link: str, language: Language) -> str:
    """The link's QR code as HTML, or "" if it has none. A link that is short enough to type is spelt out too."""
    if not (svg := link and qr_svg(link)):
        return ""
    style, typed = ("", f"<small>{escape(link)}</small>") if len(link) <= LONGEST_FROM_AFAR else ("fine", "")
    code = f"<div class='{style}' role='img' aria-label='{html_of(THE_CODE, language)}'>{svg}</div>"
    return f"<figure>{code}<figcaption>{html_of(SCAN, language)}{typed}</figcaption></figure>"


def party_page(rules: RuleSet, party: Party, language: Language, link: str = "") -> str:
    parts = [_code(link, language), *(f"<p>{html_of(note, language)}</p>" for note in party.notes)]
    for table in party.tables:
        lines = "".join(f"<p>{html_of(line, language)}</p>" for line in seating_lines(table))
        parts.append(f"<section><h2>{html_of(TABLE(number=table.number), language)}</h2>{lines}</section>")
    top = header(rules, html_of(WHO_SITS_WHERE, language), language)
    return document(rules, _STYLE, f"{top}<main>{''.join(parts)}</main>", language)
