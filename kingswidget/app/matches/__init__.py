"""A game in play, with its seats, bots and options."""
