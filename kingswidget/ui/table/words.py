"""The table's own sentences. What it says about a game comes from that game."""

ROUND = "Round {number}."
RULE = "Rule: {title}"
MEANING = "{term}: {meaning}"
SENTENCE = "{heading}."

HINT_RULE = "Think about this rule: {rule}"
HINT_PLACE = "Look at the place with the star. Tap Hint again to see the move."

THE_RULES, CARD_WORDS, BACK_TO_GAME = "The rules", "Card words", "Back to the game"
HISTORY = "History, newest first"
OLDER_STEPS = "Only the last {count} steps are listed."

SCORE_OF = "The score of round {number}"
MATCH_OVER = "The match is over"
THIS_ROUND = "This round. {standing}"
IN_ALL = "In all. {standing}"
SEE_TABLE = "See the table"
BEGIN, YOU_WON = "Play a short round", "You won the round!"
