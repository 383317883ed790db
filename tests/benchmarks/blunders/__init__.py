"""The plain blunders that a good player would wince at.

They are written from the rules and the course, and import nothing from the bots, so that they can catch a bot out.
Each is a function of one moment of a turn. It lists the true reasons for which the move is no blunder after all.
"""
