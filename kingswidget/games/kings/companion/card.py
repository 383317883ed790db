"""The rule card of Kings in the Corner."""

from functools import partial

from kingswidget.companion.figures import Figure, Strip, Topic
from kingswidget.engine.cards import UNSEEN, Heap, parse_heap
from kingswidget.games.kings.options import KingsInTheCorner
from kingswidget.games.kings.teaching.tables import table
from kingswidget.words import (
    Words,
    msg,
)

TOPICS = (
    Topic(msg("The aim"), ("going-out",)),
    Topic(msg("Set-up"), ("deal", "dealt-king", "next-round")),
    Topic(msg("A turn"), ("draw", "drawn-king", "turn", "end-turn", "pot")),
    Topic(msg("Playing a card"), ("build-down", "build-colour", "ace-low", "king-corner", "fill")),
    Topic(msg("Moving a pile"), ("move-pile", "king-pile", "corner-stays", "no-empty-move")),
    Topic(msg("The end, and scoring"), ("blocked", "score", "match")),
)

THE_TABLE = msg("The stock, four side piles and four empty corners")
ONE_LOWER, TWO_LOWER = msg("one lower"), msg("two lower")
RED_ON_BLACK, BLACK_ON_BLACK = msg("red on black"), msg("black on black")
HIGH_TO_LOW = msg("A full corner, from its bottom card to its top card")
KING_STARTS, QUEEN_STARTS = msg("a king"), msg("a queen")
BOTTOM_FITS, TOP_FITS = msg("the bottom card fits"), msg("only the top card fits")


def strips(rules: KingsInTheCorner) -> list[Strip]:
    play, corner, move = (partial(each, rules) for each in (_play, _start_corner, _move))
    north, east, south, west = ((card,) for card in parse_heap("9S 5H JD 4C"))
    dealt: list[list[Heap]] = [[(), north, ()], [west, (UNSEEN,), east], [(), south, ()]]
    return [
        Strip("deal", [Figure(THE_TABLE, dealt)]),
        Strip("build-down", [play(ONE_LOWER, "4H", "5C"), play(TWO_LOWER, "3H", "5C")]),
        Strip("build-colour", [play(RED_ON_BLACK, "9D", "10S"), play(BLACK_ON_BLACK, "9C", "10S")]),
        Strip("ace-low", [Figure(HIGH_TO_LOW, [[parse_heap("KS QH JC 10D 9S 8H 7C 6D 5S 4H 3C 2D AS")]])]),
        Strip("king-corner", [corner(KING_STARTS, "KH"), corner(QUEEN_STARTS, "QS")]),
        Strip("move-pile", [move(BOTTOM_FITS, "8H 7S", "10D 9C"), move(TOP_FITS, "8H 7S", "9C 8D")]),
    ]


def _play(rules: KingsInTheCorner, caption: Words, card: str, pile: str) -> Figure:
    figure = Figure(caption, [[parse_heap(card)]], parse_heap(pile))
    return figure.tried(rules, table(rules, card, pile), f"play {card} N")


def _start_corner(rules: KingsInTheCorner, caption: Words, card: str) -> Figure:
    return Figure(caption, [[parse_heap(card)]], ()).tried(rules, table(rules, card, "-"), f"play {card} NE")


def _move(rules: KingsInTheCorner, caption: Words, pile: str, onto: str) -> Figure:
    figure = Figure(caption, [[parse_heap(pile)]], parse_heap(onto))
    return figure.tried(rules, table(rules, "AS", f"{pile} / {onto}"), "move N E")
