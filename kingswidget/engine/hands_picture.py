"""The hands, in a game's still picture."""

from kingswidget.engine import art
from kingswidget.engine.picture import CARD_WIDTH, Picture
from kingswidget.engine.position import FINISHED, Position
from kingswidget.engine.words import seat_names
from kingswidget.words import msg

SEAT = msg("{who}, {points, plural, one {# point} other {# points}}")
ON_TURN = msg("{seat} ({phase, select, draw {to draw} answer {to answer} other {to play}})")


def draw_hands(picture: Picture, position: Position, x: float, y: float, room: float) -> float:
    """Every seat's name, total and hand, in a column. Returns where the column ends."""
    for seat, name in enumerate(seat_names(position.rules.players)):
        playing = seat == position.turn and position.phase not in FINISHED
        label = SEAT(who=name, points=position.scores[seat % len(position.scores)])
        picture.text(ON_TURN(seat=label, phase=position.phase) if playing else label, x, y)
        width = CARD_WIDTH if playing or position.phase in FINISHED else CARD_WIDTH / 2
        picture.fan(position.hands[seat], x, y + 20, room, width)
        y += width * art.HEIGHT / art.WIDTH + 34
    return y
