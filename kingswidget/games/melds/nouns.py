"""The meld games' nouns, each with the forms `a`, `the` and `many`, and the words for each kind of canasta."""

from kingswidget.words import msg

CANASTA = msg("{form, select, a {a canasta} the {the canasta} many {canastas} other {canasta}}")
BOOK = msg("{form, select, a {a book} the {the book} many {books} other {book}}")
WILD_CARD = msg("{form, select, a {a wild card} the {the wild card} many {wild cards} other {wild card}}")
TWO = msg("{form, select, a {a two} the {the two} many {twos} other {two}}")
RED_THREE = msg("{form, select, a {a red three} the {the red three} many {red threes} other {red three}}")
BLACK_THREE = msg("{form, select, a {a black three} the {the black three} many {black threes} other {black three}}")

BOOK_KINDS = {
    "clean": msg("clean", "a kind of canasta"),
    "dirty": msg("dirty", "a kind of canasta"),
    "wild": msg("wild", "a kind of canasta"),
    "sevens": msg("sevens", "a kind of canasta"),
    "fives": msg("fives", "a kind of canasta"),
}
CANASTA_KINDS = BOOK_KINDS | {"clean": msg("natural", "a kind of canasta"), "dirty": msg("mixed", "a kind of canasta")}
