"""What the environment says of bad input."""

ONLY_KINGS = (
    "Actions and observations are only for KingsInTheCorner(), whose moves fit in a fixed list, and not for {given}. "
    "For a bot that looks ahead in any game, use view.sample."
)
NEEDS_EXTRA = 'kw.env needs PettingZoo, which is in the extra "rl". In a notebook, run: %pip install pettingzoo'
NOT_A_POLICY = "A policy must be a function from an observation to an action, not {given}."
