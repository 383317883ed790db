"""What a bot's author is told when the bot fails."""

from kingswidget.engine.errors import InputError
from kingswidget.engine.game import Game


class BotError(InputError):
    """A bot raised an error, or made a move that the rules refuse.

    `bot` is its name, and `game` stands just before the move: open it with `Walkthrough(error.game)`.
    """

    def __init__(self, message: str, bot: str, game: Game) -> None:
        super().__init__(message, bot, game)
        self.bot = bot
        self.game = game

    def __str__(self) -> str:
        return str(self.args[0])
