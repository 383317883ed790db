"""What draws a game, and knows none: scenes, the table, still pictures and printouts."""
