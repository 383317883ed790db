"""An example of each rule for the rule book."""

from functools import partial

from kingswidget.engine.cards import Card
from kingswidget.engine.game import Game
from kingswidget.games.kings.options import KingsInTheCorner, corners_drawn_king, has_pot
from kingswidget.games.kings.teaching import questions
from kingswidget.games.kings.teaching.tables import after, table, to_deal
from kingswidget.teaching.questions import how_many_dealt, who_starts, who_won, yes_or_no
from kingswidget.teaching.syllabus import Moves, Source
from kingswidget.words import msg

MAY_FILL = msg("Can the {card} go on the <empty_side>empty side</empty_side>?", card=Card("3S"))
MAY_END = msg("You could still play the {card}. May you end your turn?", card=Card("4H"))
IS_OVER = msg(
    "The <stock>stock</stock> is empty, and each player had a turn with no play. Is the <round>round</round> over?"
)
PAYS_CHIP = msg("You made no play, and you end your turn. Do you put a <chip>chip</chip> in the <pot>pot</pot>?")
KEEPS_KING = msg("You end your turn, and draw the {card}. Does it stay in your hand?", card=Card("KH"))


def sources(rules: KingsInTheCorner) -> dict[str, Source]:
    at, game = partial(table, rules), partial(Game.from_position, rules)
    fits, stuck = "5C / JD / 8S / 2D", "6H / JD / 8S / 2D"
    between = to_deal(rules, fits)
    out = after(rules, at("4H", fits, rival="3C 9D KS"), "play 4H N")
    over = after(rules, at("4H", fits, scores=questions.near_target(rules)), "play 4H N")
    blocked = after(rules, at("4H 9S", stuck, stock="", drew=False, idle=rules.players - 1), "end")
    gap, can_play = game(at("3S 9H", "5C / - / 8S / JD")), game(at("4H 9S", fits))
    found: dict[str, Source] = {
        "going-out": questions.who_won_round(out),
        "deal": how_many_dealt(game(between)),
        "dealt-king": questions.dealt_king(game(between, questions.seed_that_deals(rules, between, kings=1))),
        "draw": Moves(at("4H 9S", stuck), "end", "draw"),
        "turn": Moves(at("3S 9S", "5C 4H / JD / 8S / 2D", rival="7H 10C QS", moved=True), "play 3S N", "play 7H S"),
        "build-down": Moves(at("4H 6D", fits), "play 4H N", "play 6D N"),
        "build-colour": Moves(at("4H 4S", fits), "play 4H N", "play 4S N"),
        "ace-low": Moves(at("AS 2C", "AH / JD / 8S / 2D"), "play AS W", "play 2C N"),
        "king-corner": Moves(at("KH QS", fits), "play KH NE", "play QS NE"),
        "move-pile": Moves(at("3H QS", "8H 7S 6D / 7C / 9S / 2D"), "move N S", "move N E"),
        "king-pile": Moves(at("3H 9S", "KD QS / QH / 8S / 2D"), "move N NE", "move E NE"),
        "corner-stays": Moves(at("3H 9S", "QH JC / - / 8S / 2D / KS"), "move N NE", "move NE E"),
        "no-empty-move": Moves(at("3H 9S", "6C 5D / - / 7H / JD"), "move N S", "move N E"),
        "fill": yes_or_no(gap, "fill", MAY_FILL, not gap.why_not("play 3S E")),
        "end-turn": yes_or_no(can_play, "end-turn", MAY_END, not can_play.why_not("end")),
        "blocked": yes_or_no(blocked, "blocked", IS_OVER, bool(blocked.rounds)),
        "score": questions.count_score(out),
        "next-round": who_starts(game(between)),
        "match": who_won(over),
    }
    if rules.draw == "start":
        found["draw"] = Moves(at("4H 9S", fits, phase="draw"), "draw", "play 4H N")
    if rules.must_play != "nothing":
        found["end-turn"] = Moves(at("KH 9S", fits), "play KH NE", "end")
    if has_pot(rules):
        no_play = at("4H 9S", stuck)
        paid = after(rules, no_play, "end").position()["pot"] > game(no_play).position()["pot"]
        found["pot"] = yes_or_no(game(no_play), "pot", PAYS_CHIP, paid)
    if corners_drawn_king(rules):
        king_next = at("4H 9S", stuck, top="KH")
        kept = "KH" in after(rules, king_next, "end").view(0).hand
        found["drawn-king"] = yes_or_no(game(king_next), "drawn-king", KEEPS_KING, kept)
    return found
