"""Hand, Knee, and Foot, also called Triple Play."""

from kingswidget.games.hand_knee_foot import rulebook
from kingswidget.games.hand_knee_foot.options import HandKneeFoot
from kingswidget.games.melds.definition import define

HAND_KNEE_FOOT = define("hand-knee-foot", HandKneeFoot, rulebook.glossary)
