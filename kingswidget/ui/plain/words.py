"""The sentences of the plain table."""

from kingswidget.words import msg

HIGHEST_WINS, LOWEST_WINS = msg("Highest score wins."), msg("Lowest score wins.")
PLAY = msg("Tap a card, then tap where it goes.")
PICK = msg("Tap a card in your hand.")
CHOOSE = msg("Choose what to do.")
TAP_PLACE = msg("Tap a pile or a player.")
PLACE_CARD = msg("Now tap a place for the {card}.")
CHOOSE_PLAYER = msg("Now tap a player.")
CHOOSE_FOR_CARD = msg("Now choose what to do with the {card}.")
PICK_FIRST = msg("Tap a card in your hand first, then tap the place.")
NOT_THERE = msg("That is not a place for the {card}.")
NO_USE = msg("There is nothing to do with the {card} just now.")
FOLLOW_BOTH, FOLLOW_LAST = msg("Tap the {card}, then the star."), msg("Tap the star.")
ASTRAY = msg("You picked up the {card}, but you do not need it. Tap it again to put it back.")
PUT_BACK = msg("Put it back")

# What a screen reader calls a place.
EMPTY_NAME, FACE_DOWN_NAME = msg("{place}: empty"), msg("{place}: {cards, plural, one {# card} other {# cards}}")
FACE_UP_NAME = msg("{place}: {cards, plural, one {# card} other {# cards}}, {top} on top")
FANNED_NAME = msg("{place}: {cards, plural, one {# card} other {# cards}}, {top} on top of {rest}")
YOUR_HAND = msg("Your hand")
