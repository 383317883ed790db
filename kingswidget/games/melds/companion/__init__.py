"""The meld games with real cards: all that their score pads, referees and rule cards share."""
