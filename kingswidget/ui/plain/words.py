"""The sentences of the plain table."""

HIGHEST_WINS, LOWEST_WINS = "Highest score wins.", "Lowest score wins."
PLAY = "Tap a card, then tap where it goes."
PICK = "Tap a card in your hand."
CHOOSE = "Choose what to do."
PLACE_CARD = "Now tap a place for the {card}."
CHOOSE_FOR_CARD = "Now choose what to do with the {card}."
PICK_FIRST = "Tap a card in your hand first, then tap the place."
NOT_THERE = "That is not a place for the {card}."
NO_USE = "There is nothing to do with the {card} just now."
FOLLOW_BOTH, FOLLOW_LAST = "Tap the {card}, then the star.", "Tap the star."
ASTRAY = "You picked up the {card}, but you do not need it. Tap it again to put it back."
PUT_BACK = "Put it back"

# What a screen reader calls a place.
EMPTY_NAME, FACE_DOWN_NAME = "{place}: empty", "{place}: {cards}"
FACE_UP_NAME = "{place}: {cards}, {top} on top"
YOUR_HAND = "Your hand"
