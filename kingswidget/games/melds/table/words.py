"""What the meld table says for itself."""

from kingswidget.words import msg

# Buttons.
DRAW_BUTTON, TAKE, PASS = msg("Draw"), msg("Take pile"), msg("Pass")
MELD, DISCARD = msg("Meld", "a verb"), msg("Discard", "a verb")
ASK, YES, NO = msg("Ask to go out"), msg("Yes, go out"), msg("No, wait")
ADD_MORE, NEXT_MELD, PUT_BACK = msg("Add {more} more"), msg("Next meld"), msg("Put back")

GOAL_TARGET = msg("Highest score wins. Play to {target}.")
GOAL_ROUNDS = msg(
    "Highest score after {rounds, plural, one {# <round>round</round>} other {# <round>rounds</round>}} wins."
)

# The prompt has a sentence for each kind of move that can be made.
DRAW = msg("Tap the <stock>stock</stock> to draw.")
NO_STOCK = msg("The <stock>stock</stock> is empty.")
MAY_PASS = msg("The <stock>stock</stock> is empty, so you may pass.")
TAKE_PICK = msg("To take the <pile>pile</pile>, first pick your {rank, many}.")
TAKE_MORE = msg("To take the <pile>pile</pile>, pick more cards.")
TAKE_PUT_BACK = msg("To take the <pile>pile</pile>, first tap {button}.", button=PUT_BACK)
TAKE_WITH_NONE = msg("To take the <pile>pile</pile>, tap it.")
TAKE_WITH_ONE = msg("To take the <pile>pile</pile>, tap {button}.", button=TAKE)
TAKE_WITH_THESE = msg("To take the <pile>pile</pile> with these cards, tap it.")
MUST_GO_OUT = msg("Now you must <go_out>go out</go_out>.")
MELD_PICK = msg("Tap cards to <meld>meld</meld> them.")
MELD_MORE = msg("To <meld>meld</meld>, pick more cards.")
MELD_ONTO = msg("To add to a <meld>meld</meld>, tap that meld.")
MELD_READY = msg("To lay these down, tap {button}.", button=MELD)
SEE_WHY = msg("You cannot lay that down. Tap {button} to see why.", button=MELD)
DISCARD_PICK = msg("To <discard>discard</discard>, tap one card, then the <pile>pile</pile>.")
DISCARD_IT = msg("Tap the <pile>pile</pile> to <discard>discard</discard> it.")
ANSWER = msg("Your partner asks to <go_out>go out</go_out>. That would end the <round>round</round>. Yes or no?")
ANSWER_PLAY_ON = msg("Your partner asks to <go_out>go out</go_out>. You would play on. Yes or no?")

# Answers to a tap that makes no move.
PICK_TO_MELD = msg("First tap the cards in your hand that you want to <meld>meld</meld>.")
NOTHING_TO_MELD = msg("You have no cards that you can <meld>meld</meld> now.")
PICK_TO_DISCARD = msg("First tap the card in your hand that you want to <discard>discard</discard>.")
DISCARD_ONE = msg("You <discard>discard</discard> just one card. Tap a card in the tray to put it back.")
TOO_EARLY = msg(
    "One card on the <pile>pile</pile> is a <discard>discard</discard>, and you have not drawn yet. "
    "To take the pile, use {button}.",
    button=TAKE,
)
ADD_TO_MELD = msg("To add to it, tap a card in your hand first.")
SEVERAL_PLACES = msg("These cards go to more than one place. Tap {button} to lay them all.", button=MELD)
HAS_THAT_MELD = msg(
    "Your <side>side</side> has a <meld>meld</meld> of {rank, many} already. Tap that meld to add to it."
)
NOT_WILD = msg("{cards} cannot go there. That <meld>meld</meld> takes only <wild_card>wild cards</wild_card>.")
TOP_ELSEWHERE = msg(
    "The <top_card>top card</top_card> does not go there. To take the <pile>pile</pile>, drag it to your hand."
)

TRAY_EMPTY = msg("Your tray. Cards that you pick wait here.")
SO_FAR = msg("So far {cards}.")
POINTS_OF = msg("{points} of {minimum} points")
TOTAL = msg("Total {total}")
TO_OPEN = msg("Needs {minimum} to open")
TO_GO_OUT = msg("To go out:")
MADE_OF = msg("{goal} {made}/{needed}")
OWES, SEVERAL, OWES_NOTHING = msg("Owes: {goals}"), msg("{goal} ×{number}"), msg("Owes no {noun, many}")
MELD_COUNT = msg("{n, plural, one {# <meld>meld</meld>} other {# <meld>melds</meld>}}.")
NO_MELDS = msg("No <meld>melds</meld> yet.")
LOOK = msg("See the melds of {side}")
PILE_STATES = {
    "open": msg("Not blocked"),
    "blocked": msg("Blocked"),
    "frozen": msg("Frozen"),
    "no-room": msg("No room"),
    "empty": msg("Empty", "the discard pile"),
}
BLOCKED_AND_FROZEN = msg("Blocked and frozen")

FOLLOW = msg("Tap where the arrow points.")
FOLLOW_CARDS = msg("Tap where the arrow points. Each tap picks one card.")
FOLLOW_CLEAR = msg("Tap {button}, and follow the arrow.", button=PUT_BACK)

# Labels, and what a screen reader calls a place.
STOCK, PILE, NEW_MELD, OUT = msg("Stock"), msg("Pile", "the discard pile"), msg("New meld"), msg("Went out")
DISCARD_PILE, MELDS_OF = msg("Discard pile"), msg("Melds of {side}")
LIMBS = {"knee": msg("Knee"), "foot": msg("Foot")}
LIMBS_LEFT = {"knee": msg("+knee"), "foot": msg("+foot")}
MELD_NAME = msg("{meld}: {cards}")
STOCK_NAME = msg("Stock: {cards, plural, one {# card} other {# cards}}")
PILE_NAME = msg("Pile: {n, plural, one {# card} other {# cards}}, {top} on top")
CROSSED_PILE_NAME = msg("Pile: {n, plural, one {# card} other {# cards}}, {top} on top, and the {card} across it")
EMPTY_PILE_NAME = msg("Pile: 0 cards")
ALL_PICKED = msg("All picked")
GROUP_NAME, EMPTY_GROUP_NAME = msg("Put back from {cards}"), msg("Empty group")
WILDS, ON_RANK = msg("{wilds} wild"), msg("on {rank, many}")

# The heaps of a picture in the rule book.
THE_CARDS, PLAY_THIS, ON_THE_TABLE = msg("The cards"), msg("Play this"), msg("On the table")
YOUR_HAND, LEFT_IN_HAND = msg("Your hand"), msg("Left in hand")
# These kinds of canasta may have names that are too long for a card.
TAGS = {
    "wild": msg("Wild", "a canasta's tag: six letters"),
    "sevens": msg("Sevens", "a canasta's tag: six letters"),
    "fives": msg("Fives", "a canasta's tag: six letters"),
}
