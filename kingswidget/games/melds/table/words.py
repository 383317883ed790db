"""What the meld table says for itself."""

GOAL_TARGET = "Highest score wins. Play to {target:,}."
GOAL_ROUNDS = "Highest score after {rounds} wins."

# The prompt has a sentence for each kind of move that can be made.
DRAW = "Tap the stock to draw."
NO_STOCK = "The stock is empty."
MAY_PASS = "The stock is empty, so you may pass."
TAKE_PICK = "To take the pile, first pick your {rank}s."
TAKE_MORE = "To take the pile, pick more cards."
TAKE_PUT_BACK = "To take the pile, first tap Put back."
TAKE_WITH_NONE = "To take the pile, tap it."
TAKE_WITH_ONE = "To take the pile, tap Take pile."
TAKE_WITH_THESE = "To take the pile with these cards, tap it."
MUST_GO_OUT = "Now you must go out."
MELD_PICK = "Tap cards to meld them."
MELD_MORE = "To meld, pick more cards."
MELD_ONTO = "To add to a meld, tap that meld."
MELD_READY = "To lay these down, tap Meld."
SEE_WHY = "You cannot lay that down. Tap Meld to see why."
DISCARD_PICK = "To discard, tap one card, then the pile."
DISCARD_IT = "Tap the pile to discard it."
ANSWER = "Your partner asks to go out. That would end the round. Yes or no?"
ANSWER_PLAY_ON = "Your partner asks to go out. You would play on. Yes or no?"

# Answers to a tap that makes no move.
PICK_TO_MELD = "First tap the cards in your hand that you want to meld."
NOTHING_TO_MELD = "You have no cards that you can meld now."
PICK_TO_DISCARD = "First tap the card in your hand that you want to discard."
DISCARD_ONE = "You discard just one card. Tap a card in the tray to put it back."
TOO_EARLY = "One card on the pile is a discard, and you have not drawn yet. To take the pile, use Take pile."
ABOUT_MELD = "{meld}."
ADD_TO_MELD = "{meld}. To add to it, tap a card in your hand first."
SEVERAL_PLACES = "These cards go to more than one place. Tap Meld to lay them all."
HAS_THAT_MELD = "Your side has a meld of {rank}s already. Tap that meld to add to it."
NOT_WILD = "{cards} cannot go there. That meld takes only wild cards."
TOP_ELSEWHERE = "The top card does not go there. To take the pile, drag it to your hand."

TRAY_EMPTY = "Your tray. Cards that you pick wait here."
SO_FAR = "So far {cards}."
POINTS_OF = "{points} of {minimum} points"
TOTAL = "Total {total:,}"
TO_OPEN = "Needs {minimum} to open"
TO_GO_OUT = "To go out:"
MADE_OF = "{goal} {made}/{needed}"
OWES, SEVERAL, OWES_NOTHING = "Owes: {goals}", "{goal} ×{number}", "Owes no {noun}s"
MELD_COUNT = "{melds}."
NO_MELDS = "No melds yet."
LOOK = "See the melds of {side}"
PILE_STATES = {"open": "Not blocked", "blocked": "Blocked", "frozen": "Frozen", "no-room": "No room", "empty": "Empty"}
BLOCKED_AND_FROZEN = "Blocked and frozen"

FOLLOW = "Tap where the arrow points."
FOLLOW_CARDS = "Tap where the arrow points. Each tap picks one card."
FOLLOW_CLEAR = "Tap Put back, and follow the arrow."

# Buttons.
DRAW_BUTTON, TAKE, PASS, MELD, DISCARD = "Draw", "Take pile", "Pass", "Meld", "Discard"
ASK, YES, NO = "Ask to go out", "Yes, go out", "No, wait"
ADD_MORE, NEXT_MELD, PUT_BACK = "Add {more} more", "Next meld", "Put back"

# Labels, and what a screen reader calls a place.
STOCK, PILE, NEW_MELD, OUT = "Stock", "Pile", "New meld", "Went out"
LIMBS = {"knee": "Knee", "foot": "Foot"}
LIMBS_LEFT = {"knee": "+knee", "foot": "+foot"}
MELD_NAME = "{meld}: {cards}"
STOCK_NAME = "Stock: {cards}"
PILE_NAME, EMPTY_PILE_NAME = "Pile: {cards}, {top} on top", "Pile: 0 cards"
ACROSS = "{pile}, and the {card} across it"
ALL_PICKED, RED_THREE = "All picked", "red three"
GROUP_NAME, EMPTY_GROUP_NAME = "Put back from {cards}", "Empty group"
WILDS, ON_RANK = "{wilds} wild", "on {rank}s"

# The heaps of a picture in the rule book.
THE_CARDS, PLAY_THIS, ON_THE_TABLE = "The cards", "Play this", "On the table"
YOUR_HAND, LEFT_IN_HAND = "Your hand", "Left in hand"
