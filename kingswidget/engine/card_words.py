"""What ranks, suits and cards are called. Each is a noun, with the forms `a`, `the` and `many`."""

from kingswidget.words import msg

_NUMBER = msg("{form, select, a {{n, select, 8 {an} other {a}} {n}} the {the {n}} many {{n}s} other {{n}}}")
RANK_WORDS = {
    1: msg("{form, select, a {an ace} the {the ace} many {aces} other {ace}}"),
    **{rank: _NUMBER(n=rank) for rank in range(2, 11)},
    11: msg("{form, select, a {a jack} the {the jack} many {jacks} other {jack}}"),
    12: msg("{form, select, a {a queen} the {the queen} many {queens} other {queen}}"),
    13: msg("{form, select, a {a king} the {the king} many {kings} other {king}}"),
    14: msg("{form, select, a {a joker} the {the joker} many {jokers} other {joker}}"),
}
SUIT_WORDS = {"S": msg("spades"), "H": msg("hearts"), "C": msg("clubs"), "D": msg("diamonds")}
OF_A_SUIT = msg("{rank, same} of {suit}")
FACE_DOWN = msg(
    "{form, select, a {a face-down card} the {the face-down card} many {face-down cards} other {face-down card}}"
)
CARD = msg("{form, select, a {a card} the {the card} many {cards} other {card}}")
NO_CARDS = msg("no cards")
