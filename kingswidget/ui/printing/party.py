"""The party sheet on paper."""

from html import escape

from kingswidget.companion.party import Party, PartyTable
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.words import before_stop
from kingswidget.ui.printing.document import document, header
from kingswidget.ui.printing.qr import LONGEST_FROM_AFAR, qr_svg
from kingswidget.words import listed

WHO_SITS_WHERE = "Who sits where"
TABLE = "Table {number}"
CLOCKWISE, DEALS_FIRST = "Clockwise: {names}.", "{name} deals first."
PARTNERS = {True: "Partners, who sit opposite: {teams}.", False: "Teams, who sit in every other seat: {teams}."}
"""Keyed by whether each team is a pair."""
DECKS = {True: "Decks: {decks}, with jokers.", False: "Decks: {decks}, without jokers."}
ITS_CARD = "Rule card: the one for {players} players."
SCAN = "Scan this for our rules, a score pad and a referee."
THE_CODE = "QR code of the link"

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


def seating_lines(table: PartyTable) -> list[str]:
    lines = [
        CLOCKWISE.format(names=before_stop(listed(table.names))),
        DEALS_FIRST.format(name=table.names[table.dealer]),
    ]
    if table.partners:
        lines.append(
            PARTNERS[len(table.partners[0]) == 2].format(teams=before_stop("; ".join(map(listed, table.partners))))
        )
    return [*lines, DECKS[table.jokers > 0].format(decks=table.decks), ITS_CARD.format(players=table.rules.players)]


def _code(link: str) -> str:
    """The link's QR code as HTML, or "" if it has none. A link that is short enough to type is spelt out too."""
    if not (svg := link and qr_svg(link)):
        return ""
    style, typed = ("", f"<small>{escape(link)}</small>") if len(link) <= LONGEST_FROM_AFAR else ("fine", "")
    code = f"<div class='{style}' role='img' aria-label='{THE_CODE}'>{svg}</div>"
    return f"<figure>{code}<figcaption>{SCAN}{typed}</figcaption></figure>"


def party_page(rules: RuleSet, party: Party, link: str = "") -> str:
    parts = [_code(link), *(f"<p>{escape(note)}</p>" for note in party.notes)]
    for table in party.tables:
        lines = "".join(f"<p>{escape(line)}</p>" for line in seating_lines(table))
        parts.append(f"<section><h2>{TABLE.format(number=table.number)}</h2>{lines}</section>")
    return document(rules, _STYLE, f"{header(rules, WHO_SITS_WHERE)}<main>{''.join(parts)}</main>")
