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
# By the noun and the kind. Each is a term of the glossary.
NAMED_KINDS = {
    (CANASTA, "clean"): msg(
        "{form, select, a {a natural canasta} the {the natural canasta} many {natural canastas} "
        "other {natural canasta}}"
    ),
    (CANASTA, "dirty"): msg(
        "{form, select, a {a mixed canasta} the {the mixed canasta} many {mixed canastas} other {mixed canasta}}"
    ),
    (BOOK, "clean"): msg("{form, select, a {a clean book} the {the clean book} many {clean books} other {clean book}}"),
    (BOOK, "dirty"): msg("{form, select, a {a dirty book} the {the dirty book} many {dirty books} other {dirty book}}"),
    (BOOK, "wild"): msg("{form, select, a {a wild book} the {the wild book} many {wild books} other {wild book}}"),
}
CANASTA_KINDS = BOOK_KINDS | {"clean": msg("natural", "a kind of canasta"), "dirty": msg("mixed", "a kind of canasta")}
