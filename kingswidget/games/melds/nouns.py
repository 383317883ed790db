"""The meld games' nouns, each with the forms `a`, `the` and `many`, and the words for each kind of canasta."""

from kingswidget.words import msg

CANASTA = msg(
    "{form, select, a {a <canasta>canasta</canasta>} the {the <canasta>canasta</canasta>} many "
    "{<canasta>canastas</canasta>} other {<canasta>canasta</canasta>}}"
)
BOOK = msg(
    "{form, select, a {a <book>book</book>} the {the <book>book</book>} many {<book>books</book>} other "
    "{<book>book</book>}}"
)
WILD_CARD = msg(
    "{form, select, a {a <wild_card>wild card</wild_card>} the {the <wild_card>wild card</wild_card>} many "
    "{<wild_card>wild cards</wild_card>} other {<wild_card>wild card</wild_card>}}"
)
TWO = msg("{form, select, a {a two} the {the two} many {twos} other {two}}")
RED_THREE = msg(
    "{form, select, a {a <red_three>red three</red_three>} the {the <red_three>red three</red_three>} many "
    "{<red_three>red threes</red_three>} other {<red_three>red three</red_three>}}"
)
BLACK_THREE = msg(
    "{form, select, a {a <black_three>black three</black_three>} the {the <black_three>black three</black_three>} many "
    "{<black_three>black threes</black_three>} other {<black_three>black three</black_three>}}"
)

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
        "{form, select, a {a <natural_canasta>natural canasta</natural_canasta>} the {the <natural_canasta>natural "
        "canasta</natural_canasta>} many {<natural_canasta>natural canastas</natural_canasta>} other "
        "{<natural_canasta>natural canasta</natural_canasta>}}"
    ),
    (CANASTA, "dirty"): msg(
        "{form, select, a {a <mixed_canasta>mixed canasta</mixed_canasta>} the {the <mixed_canasta>mixed "
        "canasta</mixed_canasta>} many {<mixed_canasta>mixed canastas</mixed_canasta>} other {<mixed_canasta>mixed "
        "canasta</mixed_canasta>}}"
    ),
    (BOOK, "clean"): msg(
        "{form, select, a {a <clean_book>clean book</clean_book>} the {the <clean_book>clean book</clean_book>} many "
        "{<clean_book>clean books</clean_book>} other {<clean_book>clean book</clean_book>}}"
    ),
    (BOOK, "dirty"): msg(
        "{form, select, a {a <dirty_book>dirty book</dirty_book>} the {the <dirty_book>dirty book</dirty_book>} many "
        "{<dirty_book>dirty books</dirty_book>} other {<dirty_book>dirty book</dirty_book>}}"
    ),
    (BOOK, "wild"): msg(
        "{form, select, a {a <wild_book>wild book</wild_book>} the {the <wild_book>wild book</wild_book>} many "
        "{<wild_book>wild books</wild_book>} other {<wild_book>wild book</wild_book>}}"
    ),
}
CANASTA_KINDS = BOOK_KINDS | {"clean": msg("natural", "a kind of canasta"), "dirty": msg("mixed", "a kind of canasta")}
