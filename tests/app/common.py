"""What the tests of several features start from."""

import kingswidget as kw

KINGS = kw.KingsInTheCorner()
PLAY, SCORE = "?game=kings&mode=play&seed=7", "?game=kings&mode=score"
A_KING_LEFT = ("enter", "count/1/left_kings/1", "record")


def saved(ada):
    """The buttons that carry something on, newest first."""
    keys = [key for key in ada.keys if key.startswith(("go/play/", "go/score/"))]
    return sorted((ada.controls[key] for key in keys), key=lambda button: -button["time"])
