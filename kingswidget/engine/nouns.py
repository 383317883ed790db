"""What a refusal calls the thing that it did not know, or could not read."""

from kingswidget.words import msg

BACKUP = msg("backup", "a thing in a file")
DEAL = msg("deal", "a thing in a file")
ENTRY = msg("entry", "a thing in a file")
GOAL = msg("goal", "a thing in a file")
HOUSE_RULE = msg("house rule", "a thing in a file")
KEY = msg("key", "a thing in a file")
LESSON = msg("lesson", "a thing in a file")
MOVE = msg("move", "a thing in a file")
PAD = msg("score pad", "a thing in a file")
PLAYER = msg("player", "a thing in a file")
POSITION = msg("position", "a thing in a file")
RULE = msg("rule", "a thing in a file")
SAVED_GAME = msg("saved game", "a thing in a file")
STEP_KEY = msg("key of a step", "a thing in a file")
