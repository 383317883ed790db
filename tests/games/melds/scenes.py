"""Short ways to set a meld game's table. Seat 0 is to play, and the others hold two cards that matter to nobody."""

import kingswidget as kw

FAMILY, CLASSIC, HKF = kw.Canasta(), kw.Canasta.classic(), kw.HandKneeFoot()
ACES, SIX_KINGS, KINGS = "AH AS AD", "KS KS KD KD KC KC", "KS KS KD KD KC KC KH"
FIVE_BOOKS = ["7S 7S 7S 7D 7D 7C 7H", "5S 5S 5S 5D 5D 5C 5H", "2S 2S 2D 2C 2H JK JK", KINGS, "9S 9S 9C 9C 9H 2D 2C"]
_OTHERS = ["6C 10C", "6D 10D", "6H 10H", "6S 10S", "6C 10C", "6D 10D", "6H 10H"]


def scene(rules, hand, melds=(), knee="", foot="", **written):
    rest = rules.players - 1
    usual = {
        "hands": [hand, *_OTHERS[:rest]],
        "melds": [list(melds)] + [[]] * (rules.sides - 1),
        "discard": "4C",
        "stock": "JS JS JH JH JC JC JD JD",
        "phase": "play",
    }
    if knee or foot:
        usual |= {key: [cards] + [""] * rest for key, cards in (("knees", knee), ("feet", foot)) if cards}
    return kw.Game.from_position(rules, usual | written)


def before_draw(rules, hand, discard, melds=(), **written):
    return scene(rules, hand, melds, discard=discard, phase="draw", **written)


def refusal(game, move):
    """The id of the rule that refuses a move, and the words."""
    explanation = game.why_not(move)
    assert explanation, f"{move} is allowed"
    return explanation.rule.id, explanation.text


def played(game, *moves):
    for move in moves:
        game.play(move)
    return game


def told(step, seat=None):
    names = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"][: step._entry.after.rules.players]
    return [line.text for line in step.narrate(seat, names)]


def lines(game, side=0):
    return [(line.text, line.points) for line in game.rounds[-1].lines if line.side == side]


def book(rules):
    return {rule.id: rule.text for rule in rules.rulebook()}
