"""Help with real cards: what a house-rules form, score pad, referee and party sheet are, for any game."""
