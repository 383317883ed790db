"""The fixed wording of a worksheet."""

WORKSHEET, KEY = "{title}: worksheet", "{title}: answer key"
NO_DIAGRAM = "There are no worksheets for {game}."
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

TICK, WRITE_A_NUMBER, YOUR_ANSWER = "Tick one.", "Write a number.", "Answer"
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
NUMBER = "Answer: {answer}"
EXACTLY = "Only this number counts, however it is written."
ROUNDED = "It may be written any way, or rounded, as in {decimal} or {percent}%. A fraction must be exact."
ROUNDED_LARGE = "It may be written any way, or rounded, as in {decimal}. A fraction must be exact."
WITHIN = "Any number from {low} to {high} counts, however it is written."
TIMES, ANY_SUIT = "{card} ×{number}", "any {rank}"
ANY_OF_COLOUR = {True: "any red {rank}", False: "any black {rank}"}
NOTHING_TO_MARK = "A worked example, with nothing to mark."
