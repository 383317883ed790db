"""The sentences that the table says for itself. What it says about a game comes from that game."""

YOUR_TURN = "Your turn"
TURN_OF = "{name} to play"
IS_PLAYING = "{name} is playing. Watch what happens."
TAP_FOR_STEP = "Tap Next step to see what {name} does."
WAIT = "{name} is playing now. Your turn will come."
ROUND_OVER = "The round is over"
MATCH_OVER = "The match is over"
SEE_SCORE = "See how the points add up."
THIS_ROUND = "This round. {standing}"
IN_ALL = "In all. {standing}"

HINT_RULE = "Think about this rule:"
HINT_PLACE = "Look at the place with the star. Tap Hint again to see the move."

NUDGE = "Wait! You can still make a play."
NOTHING_TO_UNDO = "You have no move to take back."
NO_PEEKING = "You cannot go back past a draw. That would let you peek at a card."
UNDONE = "You took that move back."

PASS_TO = "Pass the screen to {name}"
LOOK_AWAY = "The cards are hidden. Everyone else, look away!"
SHOW_CARDS = "I am {name}. Show my cards"

BOT_FAILED = "{name} could not move. {reason}"
OLDER_STEPS = "Only the last {count} steps are listed."
LEAVING = "The cards and the scores of this game will be lost."
