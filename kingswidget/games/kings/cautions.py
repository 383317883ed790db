"""House rules that can be played by, but under which a match will hardly finish.

Any round ends, and any card but a king counts a point, so no house rules make it impossible to score or to finish.
"""

from collections.abc import Iterator

from kingswidget.engine.cards import DECK
from kingswidget.engine.house_rules import LONG_MATCH, LONGEST_MATCH, Remark
from kingswidget.games.kings.options import KingsInTheCorner, has_pot
from kingswidget.games.kings.scoring import score_hands

# However many are dealt, a player is on average left with fewer cards than this.
_MANY_LEFT = 5
# A player wins fewer chips than this in an average round. The most is about 13, for two who draw only when stuck.
_MANY_CHIPS = 15


def cautions(rules: KingsInTheCorner) -> Iterator[Remark]:
    if rules.target > LONGEST_MATCH * _big_round(rules):
        yield Remark(LONG_MATCH(points=rules.target), ("target",))


def _big_round(rules: KingsInTheCorner) -> float:
    """More points than a player can expect to add in a round."""
    if has_pot(rules):
        return _MANY_CHIPS
    return min(rules.hand_size + 1, _MANY_LEFT) * score_hands(rules, 1, [DECK]).points[0] / len(DECK)
