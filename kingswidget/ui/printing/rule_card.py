"""The rule card on paper: two columns on each side of one sheet, in the largest type that fits."""

from collections.abc import Iterator, Sequence
from html import escape

from kingswidget.companion.figures import Figure
from kingswidget.companion.rule_card import Entry, RuleCard, Score, Section, rule_card
from kingswidget.engine.rules import OUR_RULING, RuleSet
from kingswidget.ui.printing.columns import Block, balanced, joined, lines_of, width_of
from kingswidget.ui.printing.document import document, header, html_of
from kingswidget.ui.printing.figures import figure_ems, figure_svg
from kingswidget.words import Language, msg, with_parts

PLAYERS = {1: msg("For {players} players."), 2: msg("For {players} players, in pairs.")}
"""Keyed by the size of a team."""
IN_TEAMS = msg("For {players} players, in two teams.")
SIDES = (msg("✓ is allowed, and ✕ is not."), msg("Page 2."))
STAR, STAR_MEANS = "★ ", msg("★ marks a house rule.")
DAGGER, DAGGER_MEANS = "\u00a0†", msg("† Our ruling, where the usual rules are silent.")
VERDICTS = {True: "✓ ", False: "✕ ", None: ""}
POINTS = msg("Points at a glance")

TYPE_SIZES = (17, 16, 15, 14.5, 14, 13.5, 13, 12.5, 12, 11.5, 11, 10.5, 10)
"""The type sizes to try, in points, largest first."""
# A column's size in points. US Letter, the shorter paper, has room for two lines more than this.
_COLUMN_WIDTH, _COLUMN_HEIGHT = 258, 668
# These are in ems, and are shared by the style sheet and the estimates of height.
_LEADING, _SPACE, _HEADING, _ROW = 1.14, 0.28, 1.8, 1.25

_STYLE = f"""
article + article {{ break-before: page }}
main {{ display: flex; gap: 6mm; padding-left: 1.8mm; line-height: {_LEADING} }}
main > div {{ flex: 1; min-width: 0 }}
h2 {{ height: {_HEADING}em; padding-top: .42em; border-bottom: 2px solid #17613f; font-size: 1em; color: #0d4529 }}
h2 span {{ font-size: 1.2em; line-height: 1 }}
main p, .strip, table {{ margin-top: {_SPACE}em }}
.house {{ margin-left: -1.8mm; padding-left: 1mm; border-left: .8mm solid }}
.strip {{ display: flex; padding-bottom: {_SPACE}em; text-align: center }}
figure {{ flex-basis: 0; min-width: 0; padding: 0 {_SPACE}em }}
figure + figure {{ border-left: 1px solid #999 }}
figure svg {{ display: block; max-width: 100%; margin: auto }}
.no b {{ color: #a30f1e }}
.yes b {{ color: #0d4529 }}
table {{ width: 100%; border: 2px solid; border-collapse: collapse }}
th, td {{ height: {_ROW}em; padding: 0 .4em; border-top: 1px solid #777; text-align: left }}
td + td {{ font-weight: bold; text-align: right; white-space: nowrap }}
@media screen {{ article + article {{ margin-top: 10mm }} }}
"""


def rule_card_page(rules: RuleSet, language: Language) -> str:
    card = rule_card(rules)
    size, columns = _set_in_type(card, language)
    players = PLAYERS.get(rules.players // rules.sides, IN_TEAMS)(players=rules.players)
    sides = []
    for side, pair in zip(SIDES, (columns[:2], columns[2:]), strict=True):
        below = f"<b>{html_of(players, language)}</b> {html_of(side, language)}"
        below += f" {html_of(STAR_MEANS, language)}" * card.has_house_rules
        main = "".join(f"<div>{column.html}</div>" for column in pair)
        top = header(rules, below, language)
        sides.append(f"<article>{top}<main style='font-size: {size}pt'>{main}</main></article>")
    return document(rules, _STYLE, "".join(sides), language)


def _set_in_type(card: RuleCard, language: Language) -> tuple[float, list[Block]]:
    for size in TYPE_SIZES:
        width = _COLUMN_WIDTH / size
        blocks = [block for section in card.sections for block in _section(section, width, language)]
        foot = [
            _scores(card.scores, language),
            *[_paragraph("", language.say(DAGGER_MEANS), width)] * card.has_our_rulings,
        ]
        columns = balanced([*blocks, joined(foot)], 2 * len(SIDES))
        if max(column.ems for column in columns) * size <= _COLUMN_HEIGHT:
            break
    return size, columns


def _section(section: Section, width: float, language: Language) -> Iterator[Block]:
    if not section.entries:
        return
    opening = [Block(f"<h2><span>{html_of(section.heading, language)}</span></h2>", _HEADING)]
    if section.lead:
        opening.append(_paragraph("", language.say(section.lead), width))
    first, *rest = (_entry(entry, width, language) for entry in section.entries)
    yield joined([*opening, first])
    yield from rest


def _entry(entry: Entry, width: float, language: Language) -> Block:
    # Replace "our ruling" with a dagger, because on a family's own card it would read as the family's ruling.
    text = language.say(with_parts(entry.text, lambda part: DAGGER if part == OUR_RULING else part))
    words = _paragraph(f"{STAR * entry.house}{language.say(entry.title)}. ", text, width, house=entry.house)
    return joined([words, *(_strip(figures, width, language) for figures in entry.strips)])


def _paragraph(title: str, text: str, width: float, *, house: bool = False) -> Block:
    html = f"<p{' class=house' * house}><b>{escape(title)}</b>{escape(text)}</p>"
    return Block(html, _SPACE + _LEADING * lines_of(title, text, width))


def _strip(figures: Sequence[Figure], width: float, language: Language) -> Block:
    """A row of figures, which share its width in proportion to the lengths of their captions."""
    needs = [width_of(VERDICTS[figure.allowed] + language.say(figure.caption)) for figure in figures]
    room = width - 2 * _SPACE * len(figures)
    drawn = [_figure(figure, room * need / sum(needs), language) for figure, need in zip(figures, needs, strict=True)]
    return Block(f"<div class=strip>{joined(drawn).html}</div>", 2 * _SPACE + max(each.ems for each in drawn))


def _figure(figure: Figure, width: float, language: Language) -> Block:
    said = language.say(figure.caption)
    verdict, tone = VERDICTS[figure.allowed], "yes" if figure.allowed else "no"
    caption = f"<figcaption class={tone}><b>{verdict}</b>{escape(said)}</figcaption>"
    html = f"<figure style='flex-grow: {width:.1f}'>{figure_svg(figure, language)}{caption}</figure>"
    return Block(html, figure_ems(figure) + _LEADING * lines_of(verdict, said, width))


def _scores(scores: Sequence[Score], language: Language) -> Block:
    rows = [f"<tr><th colspan=2>{html_of(POINTS, language)}</th></tr>"]
    for label, points, house in scores:
        number = language.digits(points).replace("-", "−")
        rows.append(f"<tr><td>{STAR * house}{html_of(label, language)}</td><td>{number}</td></tr>")
    return Block(f"<table>{''.join(rows)}</table>", 2 * _SPACE + _ROW * len(rows))
