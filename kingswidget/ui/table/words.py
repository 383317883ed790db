"""The table's own sentences. What it says about a game comes from that game."""

from kingswidget.words import msg

ROUND = msg("<round>Round</round> {number}.")
RULE = msg("Rule: {title}")
MEANING = msg("{term}: {meaning}")

HINT_RULE = msg("Think about this rule: {rule}")
HINT_PLACE = msg("Look at the place with the star. Tap {hint} again to see the move.")

THE_RULES, CARD_WORDS, BACK_TO_GAME = msg("The rules"), msg("Card words"), msg("Back to the game")
HISTORY = msg("History, newest first")
OLDER_STEPS = msg("Only the last {count, plural, one {# step is} other {# steps are}} listed.")

SCORE_OF = msg("The score of round {number}")
MATCH_OVER = msg("The match is over")
THIS_ROUND = msg("This <round>round</round>. {standing}")
IN_ALL = msg("In all. {standing}")
SEE_TABLE = msg("See the table")
BEGIN, YOU_WON = msg("Play a short round"), msg("You won the <round>round</round>!")
