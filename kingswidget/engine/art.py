"""Our cards, drawn as SVG for the table and the still pictures.

Red and black differ in more than hue: red suits are drawn open, with a pale centre, and black suits solid.
A card can be told from its left edge or from its top edge alone, so it can be fanned either way.
Cards are given here by their notation, since `Card` itself imports this to show its picture.
"""

from functools import cache

WIDTH, HEIGHT = 100, 140
FONT = "font-family='Arial,Helvetica,sans-serif' font-weight='700'"
_RED, _BLACK, _GOLD, _SKIN, _BLUE, _PURPLE = "#d9162b", "#14171c", "#eab530", "#f8dcc0", "#234a8c", "#6a2fa8"

# Each fits a square of side 20 around the origin.
SUITS = {
    "H": "M0 10C-3 5-10 1-10-4C-10-11-2-11 0-5C2-11 10-11 10-4C10 1 3 5 0 10Z",
    "D": "M0-11Q4-5 9 0Q4 5 0 11Q-4 5-9 0Q-4-5 0-11Z",
    "S": "M0-11C-3-6-10-2-10 3C-10 8-3 8-1 4Q-1 8-4 11H4Q1 8 1 4C3 8 10 8 10 3C10-2 3-6 0-11Z",
    "C": "M-2.6-2A4.9 4.9 0 1 1 2.6-2A4.9 4.9 0 1 1 1 4Q1 8 4 11H-4Q-1 8-1 4A4.9 4.9 0 1 1-2.6-2Z",
}

# Pips as (column, row), with columns from -1 to 1 and rows from 0 to 1.
_FOUR = [(x, y) for x in (-1, 1) for y in (0, 1)]
_SIX = [(x, y) for x in (-1, 1) for y in (0, 0.5, 1)]
_EIGHT = [(x, y / 3) for x in (-1, 1) for y in range(4)]
_PIPS: dict[str, list[tuple[int, float]]] = {
    "2": [(0, 0.1), (0, 0.9)],
    "3": [(0, 0), (0, 0.5), (0, 1)],
    "4": [*_FOUR],
    "5": [*_FOUR, (0, 0.5)],
    "6": [*_SIX],
    "7": [*_SIX, (0, 0.25)],
    "8": [*_SIX, (0, 0.25), (0, 0.75)],
    "9": [*_EIGHT, (0, 0.5)],
    "10": [*_EIGHT, (0, 1 / 6), (0, 5 / 6)],
}

_FACE = (
    f"<ellipse cy='-2' rx='12' ry='14' fill='{_SKIN}'/>"
    f"<path d='M-5-4v1.5M5-4v1.5M-4 5Q0 8.5 4 5' fill='none' stroke='{_BLACK}' stroke-width='1.8'/>"
)
_ROBE = "<path d='M-27 42V30Q-26 15-8 12H8Q26 15 27 30V42Z' fill='{robe}'/>"
# Behind the face, and in front of it.
_FIGURES = {
    "K": (
        "<path d='M-14-14Q-20 4-14 13H14Q20 4 14-14Z' fill='#e4e4e4'/><path d='M-17 14L-9 42H9L17 14Z' fill='#fff'/>",
        "<path d='M-12 1Q-13 17 0 25Q13 17 12 1Q8 11 0 10Q-8 11-12 1Z' fill='#e4e4e4'/>"
        f"<path d='M-14-12L-19-33L-9-23L0-38L9-23L19-33L14-12Z' fill='{_GOLD}'/>"
        "<circle cy='-19' r='3' fill='{robe}'/>",
    ),
    "Q": (
        "<path d='M0-20C-24-20-14 6-23 20Q0 28 23 20C14 6 24-20 0-20Z' fill='#8a4b22'/>"
        f"<path d='M-11 12Q0 38 11 12Z' fill='{_SKIN}'/><circle cy='24' r='3' fill='{_GOLD}'/>",
        f"<path d='M-11-14L-15-27L-6-21L0-31L6-21L15-27L11-14Q0-18-11-14Z' fill='{_GOLD}'/>"
        "<circle cy='-33' r='2.5' fill='#fff'/>",
    ),
    "J": (
        f"<path d='M-13-14Q-19 0-15 9H15Q19 0 13-14Z' fill='{_GOLD}'/>"
        f"<path d='M-20 16L18 42H27V38L-12 12Z' fill='{_GOLD}'/><path d='M-11 11L-7 21L0 14L7 21L11 11Z' fill='#fff'/>",
        "<path d='M4-22Q10-40 25-36Q20-24 4-22Z' fill='#fff'/>"
        "<path d='M-17-11Q-22-26 0-26Q19-26 16-13Q0-16-17-11Z' fill='{robe}'/>",
    ),
    "JK": (
        f"<path d='M-20 15L-16 29L-7 20L0 33L7 20L16 29L20 15L0 9Z' fill='{_GOLD}'/>",
        "<path d='M-13-10Q-16-22-25-16Q-22-33-6-23Q-5-33 0-37Q5-33 6-23Q22-33 25-16Q16-22 13-10Q0-17-13-10Z' "
        f"fill='{{robe}}'/><g fill='{_GOLD}'><circle cx='-25' cy='-13' r='3'/><circle cy='-37' r='3'/>"
        "<circle cx='25' cy='-13' r='3'/></g>",
    ),
}


_OPEN, _SOLID = f"fill='#ffd3d3' stroke='{_RED}' stroke-width='3.4'", f"fill='{_BLACK}'"
PIPS = {suit: f"<path d='{outline}' {_OPEN if suit in 'HD' else _SOLID}" for suit, outline in SUITS.items()}
"""How each suit's element begins, so that a picture of many cards can hold it just once."""


def _is_red(card: str) -> bool:
    return card[-1] in "HD"


def _pip(card: str, x: float, y: float, size: float) -> str:
    scale = size / (23 if _is_red(card) else 20)
    return f"{PIPS[card[-1]]} transform='translate({x:.1f} {y:.1f}) scale({scale:.2f})'/>"


def _panel(colour: str) -> str:
    """Sets the picture apart, so that a child does not count the index's pips with the rest."""
    return f"<rect x='36' y='45' width='58' height='88' rx='4' fill='{colour}'/>"


def _figure(rank: str, robe: str) -> str:
    behind, in_front = _FIGURES[rank]
    parts = (_ROBE + behind + _FACE + in_front).format(robe=robe)
    return f"<g transform='translate(65 90.5)' stroke='{_BLACK}' stroke-width='.9'>{parts}</g>"


def _index(card: str) -> str:
    code = card[:-1]
    squeeze = " textLength='35' lengthAdjust='spacingAndGlyphs'" if len(code) > 1 else ""
    colour = _RED if _is_red(card) else _BLACK
    return (
        f"<text x='20' y='35' font-size='38' text-anchor='middle' fill='{colour}' {FONT}{squeeze}>{code}</text>"
        f"{_pip(card, 19, 55, 24)}{_pip(card, 79, 22, 27)}"
    )


def _back() -> str:
    lattice = "".join(f"M{x} {y - 7}l7 7-7 7-7-7z" for x in range(22, 80, 14) for y in range(21, 120, 14))
    return (
        f"<rect x='6' y='6' width='88' height='128' rx='5' fill='{_BLUE}'/>"
        f"<path d='{lattice}' fill='#3662ad'/><circle cx='50' cy='70' r='23' fill='{_BLUE}' stroke='{_GOLD}' "
        f"stroke-width='2'/><path d='M38 80L34 61L44 69L50 56L56 69L66 61L62 80Z' fill='{_GOLD}'/>"
    )


def _joker() -> str:
    letters = "".join(f"<text x='18' y='{28 + 25 * row}'>{letter}</text>" for row, letter in enumerate("JOKER"))
    star = f"<path d='M79 8l4 9 10 1-7 7 2 10-9-5-9 5 2-10-7-7 10-1z' fill='{_PURPLE}'/>"
    return (
        f"<g font-size='26' text-anchor='middle' fill='{_PURPLE}' {FONT}>{letters}</g>"
        f"{star}{_panel('#efe6fa')}{_figure('JK', _PURPLE)}"
    )


def _middle(card: str) -> str:
    rank = card[:-1]
    if rank == "A":
        return _pip(card, 65, 89, 44)
    if rank in _PIPS:
        size = 20 if len(_PIPS[rank]) <= 6 else 15.5
        return "".join(_pip(card, 65 + 16 * x, 59 + 60 * y, size) for x, y in _PIPS[rank])
    return _figure(rank, _RED if _is_red(card) else "#262b36")


@cache
def shapes(card: str) -> str:
    """A card's SVG elements, in a box of WIDTH by HEIGHT."""
    if card == "??":
        inside = _back()
    elif card == "JK":
        inside = _joker()
    else:
        inside = _index(card) + _panel("#fdeeec" if _is_red(card) else "#dfe4ec") + _middle(card)
    blank = "<rect x='.5' y='.5' width='99' height='139' rx='8' fill='#fffefa' stroke='#8b8f8a'/>"
    return f"<g stroke-linejoin='round' stroke-linecap='round'>{blank}{inside}</g>"


def card_svg(card: str) -> str:
    return f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {WIDTH} {HEIGHT}'>{shapes(card)}</svg>"
