"""The fixed wording of a worksheet."""

from kingswidget.words import msg

WORKSHEET, KEY = msg("{title}: worksheet"), msg("{title}: answer key")
NO_DIAGRAM = msg("There are no worksheets for {game}.")
NAME, DATE = msg("Name"), msg("Date")
HOUSE_RULE = msg("House rule: {title}.")
SEATS = msg("You are Player 1. Player 2 sits on your left.")

COLOURS = {True: msg("red", "printed on a card"), False: msg("black", "printed on a card")}
SUITS = {True: msg("{suits} are red."), False: msg("{suits} are black.")}
JOKER = msg("Joker")
TOP = msg("The top card of a pile comes last, with a thick edge.")
YOUR_HAND, THEIR_HAND = msg("Your hand"), msg("{name}'s hand")
HOLDS = msg("{name} holds {cards, plural, =0 {no cards} one {# card} other {# cards}}.")
YOU_HOLD = msg("You hold {cards, plural, =0 {no cards} one {# card} other {# cards}}.")
PARTNER = msg("{name} (your partner)")
STOCK, EMPTY = msg("Stock"), msg("empty", "the stock or the pile")
CARDS = msg("{cards, plural, one {# card} other {# cards}}")
YOUR_PHASE = {
    "draw": msg("Your turn is just starting."),
    "play": msg("You need not draw."),
    "answer": msg("Your partner has asked to go out."),
}
THEIR_PHASE = {
    "draw": msg("{name}'s turn is just starting."),
    "play": msg("It is {name}'s turn, with no need to draw."),
    "answer": msg("{name}'s partner has asked to go out."),
}
TOTALS = {False: msg("Totals so far: {totals}."), True: msg("Totals before this round: {totals}.")}
FINAL_TOTALS, TOTAL = msg("Totals at the end: {totals}."), msg("{total} for {name}")

TICK, WRITE_A_NUMBER, YOUR_ANSWER = msg("Tick one."), msg("Write a number."), msg("Answer", "a blank on paper")
YOUR_MOVES, YOUR_TURN = msg("Your moves"), msg("Your turn {number}")
THEY_PLAY = {True: msg("First, the others play"), False: msg("Then the others play")}
HIDDEN = {
    "draw": msg("If you draw, you get"),
    "replace": msg("To replace a red three, you get"),
    "knee": msg("Your knee holds"),
    "foot": msg("Your foot holds"),
}
DRAWN = msg("Drawn in this turn")
EXAMPLE, AFTERWARDS = msg("This is a worked example. Follow each move."), msg("After these moves")

FOR_THE_TEACHER = msg(
    "For the teacher. Each task shows its goal and one solution. Any legal moves that meet all of the goal count."
)
ANSWER, GOAL, ONE_WAY = msg("Box {letter}: {answer}"), msg("Goal. {goal}"), msg("One way:")
NUMBER = msg("Answer: {answer}")
EXACTLY = msg("Only this number counts, however it is written.")
ROUNDED = msg("It may be written any way, or rounded, as in {decimal} or {percent}%. A fraction must be exact.")
ROUNDED_LARGE = msg("It may be written any way, or rounded, as in {decimal}. A fraction must be exact.")
WITHIN = msg("Any number from {low} to {high} counts, however it is written.")
TIMES, ANY_SUIT = msg("{card} ×{number}"), msg("any {rank}")
ANY_OF_COLOUR = {True: msg("any red {rank}"), False: msg("any black {rank}")}
NOTHING_TO_MARK = msg("A worked example, with nothing to mark.")
