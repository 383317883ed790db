"""What the author of a `CardGame` is told about a mistake in it. They may be 13, so each message says what to do."""

# In the class itself.
MISSING = "{game} has no method {name}. Add one that starts like this: def {name}({arguments}):"
MISSPELT = "{game} has no method {name}, but it has {near}. Check the spelling."
WRONG_ARGUMENTS = "In {game}, {name} must be a method that starts like this: def {name}({arguments}):"
HAS_INIT = "{game} must not have an __init__. Set things up in deal, and put house rules at the top of the class."
NAME_TAKEN = "{game} cannot have its own {name}, because every CardGame uses that name. Choose another."
NOT_NAMES = 'In {game}, {name} must be a list of names in quotes, such as {name} = ["{example}"], not {given}.'
NOT_A_GAME = "CardGame is only the start of a game. Write your own, like this: class Snap(kw.CardGame):"
UNNAMED = "Give each house rule by its name, such as {game}(players=3)."
NOT_A_HOUSE_RULE = (
    "{name} is not a house rule, since only a whole number, text, True or False can be one. "
    "To change it, write a class that extends {game}."
)
FIXED = "The rules cannot be changed once they are made. Make new ones, such as {game}(players=3)."
NO_CARDS_YET = "These are only the rules, so they have no cards. Start a game with kw.Game({game}())."

# While a method runs.
FAILED_AT = "{game}.{method} went wrong on line {line}: {source}\n{cause}"
FAILED = "{game}.{method} went wrong. {cause}"
RAISED = "{kind}: {error}"
WITH_MOVE = "{said}\nThe move was {move!r}."
PEEKED = (
    "That card is face down. moves and why_not see only what the player sees, or they would give cards away. "
    "You can count hidden cards here with len, and look at them in play."
)
SECRET = (
    "self.{name} is secret, so moves and why_not cannot use it. "
    'If every player may know it, put it in a list at the top of the class: public = ["{name}"]'
)
NOT_SET = "There is no self.{name} yet. Check its spelling, or give it a first value in deal."
IN_THE_CLASS = (
    "{name} is set at the top of the class, so it cannot change during a game. "
    "If it should change, take it out of there, and set self.{name} in deal."
)
IS_A_METHOD = "self.{name} is a method, so it cannot hold a value too. Choose another name."
UNORDERED = (
    "Cards cannot be put in order by themselves, since each game has its own order. "
    "Compare their ranks, like this: a.rank < b.rank, or max(cards, key=lambda card: card.rank)"
)
NOT_A_LIST_TO_SHUFFLE = "shuffle needs a list, such as self.stock, not {given}."
ONLY_LOOKS = "Only deal and play may change the game."

# In what a method left or returned.
CHANGED = "It changed self.{name}. Only deal and play may change the game. To work on a list, copy it: list(self.hand)"
NOT_HANDS = "self.hands must be a list with one list of cards for each of the {players} players, not {given}."
NOT_PILES = 'self.piles must hold a list of cards under each name, like this: self.piles["discard"] = []'
BAD_PILE_NAME = 'A pile cannot be called {given}. Give it a name such as "discard".'
NOT_A_HEAP = "{place} must be a list of cards, not {given}."
NOT_A_CARD = "{place} holds {given}, which is not a card. Use append to add one card, and extend to add a list of them."
LOST = (
    "It lost {cards}. Every card must be in a hand, in self.stock or in one of self.piles. "
    "To put cards out of play, give them a pile."
)
COPIED = "It made an extra {cards}. When you add a card to one list, remove it from the list that it was in."
BAD_TURN = "self.turn must be a seat from 0 to {last}, not {given}. To pass to the next player, call self.end_turn()."
NOT_KEEPABLE = (
    "self.{name} is {given}, which cannot be saved. Use numbers, text, cards, True, False, None, lists, "
    "and dicts whose keys are text. Use a list in place of a set or a tuple."
)
NOT_REPEATABLE = (
    "It was run twice on the same cards and did two different things, so undo and saves would not work. "
    "Use self.shuffle in place of random, and keep anything that changes in self."
)
USED_RANDOM = "It used random, so undo and saves would not work. Use self.shuffle in place of random."
NOT_MOVES = 'It must return a list of moves, such as ["draw", "play 9H"], not {given}.'
NOT_A_MOVE = 'Each move must be one line of text, such as "play 9H", not {given}.'
DEAL_IS_OURS = 'A move cannot be called "deal", since that starts a game. Choose another word.'
NOT_A_REASON = "It must return a sentence to refuse a move, or None to allow it, not {given}."
NOT_A_STORY = "It may return a sentence that says what happened, or nothing, but not {given}."
NOT_POINTS = (
    "It must return None while the game goes on, and at the end a list of {players} whole numbers, "
    "one for each player. It returned {given}."
)
NO_DECK = "It must return a list of cards, such as 2 * super().deck(), not {given}."
NO_SUCH_PILE = "{game} has {name!r} in face_down, but deal made no such pile. Make it there, even if it is empty."
NO_SUCH_VALUE = "{game} has {name!r} in public, but deal did not set self.{name}. Check the spelling, or set it there."
OVER_AT_ONCE = "{game}.score returned points straight after the deal. Return None until the game is over."
STUCK = (
    "In {game}, seat {seat} would have no move{after}, but score says that the game goes on. {why} "
    'Allow a move such as "pass", or make score end the game.'
)
AFTER, NONE_LISTED, ALL_REFUSED = " after {move!r}", "moves returned an empty list.", "why_not refused {moves}."
ENDLESS = (
    "{game} has gone on for {moves:,} moves, so it may never end. The last was {move!r}. "
    "Check that play changes something, and that score returns points when nobody can get any further."
)

# In a sample.
NO_SAMPLE = (
    "A sample can guess hidden cards, but not what {game} keeps secret in {values}. "
    "If every player may know that, say so at the top of the class: public = {public}"
)

# In a lesson.
OTHER_GOALS = (
    "For any other goal, give a function of the game, "
    'such as goal=lambda game: "pass" in [step.move for step in game.history]'
)

# In a written position.
NOT_GIVEN = 'The position needs a value for self.{name}, which deal sets. Add it like this: "self": {{"{name}": ...}}'
NOT_WRITTEN_PILES = 'piles must give the cards by name, such as {{"discard": "9H 8C"}}, not {given}.'
NOT_WRITTEN_VALUES = '"self" must give values by name, such as {{"suit": "hearts"}}, not {given}.'
