"""The fixed wording of a worksheet."""

WORKSHEET, KEY = "{title}: worksheet", "{title}: answer key"
NAME, DATE = "Name", "Date"
HOUSE_RULE = "House rule: {title}."
SEATS = "You are Player 1. Player 2 sits on your left."

COLOURS = {True: "red", False: "black"}
SUITS = "are {colour}."
JOKER = "Joker"
TOP = "The top card of a pile comes last, with a thick edge."
YOUR_HAND, THEIR_HAND = "Your hand", "{name}'s hand"
HOLDS, NO_CARDS = "{name} holds {cards}.", "no cards"
YOU_HOLD = "You hold {cards}."
PARTNER = "{name} (your partner)"
STOCK, EMPTY = "Stock", "empty"
YOUR_PHASE = {
    "draw": "Your turn is just starting.",
    "play": "You need not draw.",
    "answer": "Your partner has asked to go out.",
}
THEIR_PHASE = {
    "draw": "{name}'s turn is just starting.",
    "play": "It is {name}'s turn, with no need to draw.",
    "answer": "{name}'s partner has asked to go out.",
}
TOTALS = {False: "Totals so far: {totals}.", True: "Totals before this round: {totals}."}
FINAL_TOTALS, TOTAL = "Totals at the end: {totals}.", "{total:,} for {name}"

SIDE, CORNER = "side", "corner"
KINGS_HOW = "Write one move on each line, such as: Draw. 6♠ to N. Pile W to NE. End turn."
CARD_TO, PILE_TO = "{card} to {target}: {text}", "Pile {source} to {target}: {text}"

MELDS_HOW = "Write one move on each line, such as: Draw. Take the pile with 5 5. Meld 6 6 6. Discard 7♠."
ANSWERED = {"yes": "The partner said yes to going out.", "no": "The partner said no to going out."}
PILE = "Discard pile"
OUR_MELDS, THEIR_MELDS = "Your side's melds", "Melds of {side}"
NO_MELDS, RED_THREES = "None yet.", "red threes"
TO_OPEN = "This side needs {points} to open."
LIMBS = {"knee": "a knee of {size}", "foot": "a foot of {size}"}
FACE_DOWN = {True: "You have {limbs} to pick up.", False: "{name} has {limbs} to pick up."}
PICKED_UP = {
    "knee": {True: "You have had your knee and foot.", False: "{name} has had the knee and foot."},
    "foot": {True: "You have had your foot.", False: "{name} has had the foot."},
}
"""Keyed by the game's first reserve, and then by whether it is the pupil's turn."""
PARTNERS_WAIT = {True: "A partner has yet to pick up the foot.", False: "So has each partner."}
SCORED_LIMBS = {"knee": "Knee, not picked up: {name}", "foot": "Foot, not picked up: {name}"}
ROUND = "This is round {number}."
WENT_OUT = {False: "{name} went out.", True: "{name} went out concealed."}

TICK = "Tick one."
YOUR_MOVES, YOUR_TURN = "Your moves", "Your turn {number}"
THEY_PLAY = {True: "First, the others play", False: "Then the others play"}
HIDDEN = {
    "draw": "If you draw, you get",
    "replace": "To replace a red three, you get",
    "knee": "Your knee holds",
    "foot": "Your foot holds",
}
DRAWN = "Drawn in this turn"
EXAMPLE, AFTERWARDS = "This is a worked example. Follow each move.", "After these moves"

FOR_THE_TEACHER = (
    "For the teacher. Each task shows its goal and one solution. Any legal moves that meet all of the goal count."
)
ANSWER, GOAL, ONE_WAY = "Box {letter}: {answer}", "Goal. {goal}", "One way:"
TIMES, ANY_SUIT = "{card} ×{number}", "any {rank}"
ANY_OF_COLOUR = {True: "any red {rank}", False: "any black {rank}"}
NOTHING_TO_MARK = "A worked example, with nothing to mark."
