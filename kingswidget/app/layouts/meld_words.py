"""What the meld table says for itself."""

GOAL_TARGET = "Highest score wins. Play to {target:,}."
GOAL_ROUNDS = "Highest score after {rounds} wins."

DRAW = "Tap the stock to draw. Or tap cards of the top card's rank, then tap the pile."
ONLY_DRAW = "Tap the stock to draw."
NO_STOCK = "The stock is empty. Take the pile if you can, or pass."
TAKING = "To take the pile with these cards, tap the pile."
PLAY = "Tap cards of one rank to meld them. To end your turn, tap one card, then the pile."
ONE_PICKED = "Tap the pile to discard it. Or tap a meld, or pick more cards."
MELDING = "When your cards are ready, tap Meld."
ANSWER = "Your partner asks to go out. That would end the round. Yes or no?"

PICK_TO_MELD = "First tap the cards in your hand that you want to meld."
PICK_TO_DISCARD = "First tap the card in your hand that you want to discard."
DISCARD_ONE = "You discard just one card. Tap a card in the tray to put it back."
ABOUT_MELD = "{meld}. To add to it, tap a card in your hand first."

TRAY_EMPTY = "Your tray. Cards that you pick wait here."
SO_FAR = "So far {cards}."
POINTS_OF = "{points} of {minimum} points"
TOTAL = "Total {total:,}"
TO_OPEN = "Needs {minimum} to open"
TO_GO_OUT = "To go out:"
PILE_STATES = {"open": "Not blocked", "blocked": "Blocked", "frozen": "Frozen", "empty": "Empty"}

FOLLOW_CARD = "Tap where the arrow points. Each tap picks one card, and you need {cards} more."
FOLLOW_NEXT = "Tap where the arrow points."
FOLLOW_START = "Tap where the arrow starts. Then tap the star."
FOLLOW_LAST = "Tap the star."
FOLLOW_CLEAR = "Tap Put back, and follow the arrow."

# Buttons.
DRAW_BUTTON, TAKE, PASS, MELD, DISCARD = "Draw", "Take pile", "Pass", "Meld", "Discard"
ASK, YES, NO = "Ask to go out", "Yes, go out", "No, wait"
ADD_MORE, NEXT_MELD, PUT_BACK = "Add {more} more", "Next meld", "Put back"

# Labels, and what a screen reader calls a place.
STOCK, PILE, NEW_MELD, OUT = "Stock", "Pile", "New meld", "out"
LIMBS = {"knee": "Knee", "foot": "Foot"}
LIMBS_LEFT = {"knee": "+knee", "foot": "+foot"}
MELD_NAME = "{meld}: {cards}"
STOCK_NAME = "Stock: {cards}"
PILE_NAME, EMPTY_PILE_NAME = "Pile: {cards}, {top} on top", "Pile: 0 cards"
GROUP_NAME, EMPTY_GROUP_NAME = "Put back from {cards}", "Empty group"
WILDS, ON_RANK = "{wilds} wild", "on {rank}s"

# The heaps of a picture in the rule book.
THE_CARDS, PLAY_THIS, ON_THE_TABLE = "The cards", "Play this", "On the table"
YOUR_HAND, LEFT_IN_HAND = "Your hand", "Left in hand"
