"""The five questions that close a course: melds, the pile, the opening, another player's turn, and the score."""

import re
from collections.abc import Callable
from dataclasses import replace

from kingswidget.engine.game import Game
from kingswidget.games.melds.settings import MeldRules, settings_of
from kingswidget.games.melds.teaching import questions
from kingswidget.games.melds.teaching.openings import first_opening
from kingswidget.games.melds.teaching.shorthand import with_suits
from kingswidget.games.melds.teaching.tables import Setup, clean_canasta, last_turn, lay_out
from kingswidget.teaching.chance import Chance
from kingswidget.teaching.question import Question
from kingswidget.teaching.questions import which_allowed

# These ranks are worth the same and follow the same rules, so they can change places.
ALIKE = ("8", "9", "10", "J", "Q", "K")
_ALIKE = re.compile(rf"\b({'|'.join(ALIKE)})\b")

MELDS = (
    (Setup("K*3 Q*2 4H 5H 6H"), "meld-rank", ("meld K*3", "meld Q*2", "meld 4 5 6")),
    (Setup("K Q 2 JK 9*2 4", "A*3 / K*3"), "meld-naturals", ("meld K", "meld Q 2 JK", "meld 9*2")),
)
PILES = (
    (Setup("9*2 Q*2 8*3", pile="6 Q 9", phase="draw"), "take-pile", ("take 9*2", "take Q*2", "meld 8*3")),
    (Setup("Q*2 8*3 4", pile="6 Q 2", phase="draw"), "blocked-pile", ("draw", "take Q*2", "discard 4")),
)
TURNS = (
    (Setup("K*3 Q*2 4 6", phase="draw"), "draw; meld K*3; meld Q*2; discard 4"),
    (Setup("K*3 Q 2 JK 4 6", phase="draw"), "draw; meld Q 2 JK; meld K*3; discard 6"),
    (Setup("K*3 9*2 4 6", pile="J 9", phase="draw"), "draw; take 9*2; meld K*3; discard 4"),
)
LEFT_OVER = ("9 4", "J 6 4", "2 4", "JK 6", "9 J 6")


def check(rules: MeldRules, chance: Chance) -> list[Question]:
    settings = settings_of(rules)

    def deal(table: Setup) -> tuple[Game, Callable[[str], str]]:
        """The table with its high cards changed, and the way to change a move to match."""
        ranks = dict(zip(ALIKE, chance.mixed(ALIKE), strict=True))

        def changed(written: str) -> str:
            return _ALIKE.sub(lambda found: ranks[found[1]], written)

        table = replace(table, hand=changed(table.hand), melds=changed(table.melds), pile=changed(table.pile))
        return Game.from_position(rules, lay_out(rules, table)), changed

    def which(table: Setup, rule_id: str, moves: tuple[str, ...]) -> Question:
        game, changed = deal(table)
        return which_allowed(game, rule_id, [with_suits(game, changed(move))[0] for move in moves])

    def opening() -> Question:
        found = first_opening(settings)
        if not found.short:
            return questions.to_open(deal(Setup("K*3 7 4", ""))[0])
        moves = (found.enough, found.short, f"{found.short}, 7*2")
        return which(Setup(f"{found.cards} 7*2 4", ""), "opening", tuple(f"meld {move}" for move in moves))

    def turn(table: Setup, moves: str) -> Question:
        game, changed = deal(table)
        return questions.catch(changed(moves))(game)

    def score() -> Question:
        melds = f"A*3 / K*{3 + chance.below(2)}"
        left = chance.pick(LEFT_OVER)
        table, move = last_turn(settings, left, melds, canastas=clean_canasta(settings), threes="R3", partner="5")
        game, changed = deal(table)
        game.play(with_suits(game, changed(move))[0])
        return questions.count_score(game)

    return [which(*chance.pick(MELDS)), which(*chance.pick(PILES)), opening(), turn(*chance.pick(TURNS)), score()]
