"""What the meld table tells the seat on turn to do. It offers only what the rules allow just then."""

from kingswidget.games.melds import listing
from kingswidget.games.melds.phrases import match_name
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.table import landing as places
from kingswidget.games.melds.table import words
from kingswidget.games.melds.table.tray import Tray
from kingswidget.words import Words, joined


def prompt(seen: MeldPosition, tray: Tray) -> Words:
    if seen.phase == "answer":
        return words.ANSWER_PLAY_ON if seen.settings.play_on else words.ANSWER
    return joined(" ", _starting(seen, tray) if seen.phase == "draw" else _playing(seen, tray))


def _starting(seen: MeldPosition, tray: Tray) -> list[Words]:
    allowed = listing.verbs(seen)
    start = words.DRAW if "draw" in allowed else words.MAY_PASS if "pass" in allowed else words.NO_STOCK
    return [start, _taking(seen, tray) if "take" in allowed else ""]


def _taking(seen: MeldPosition, tray: Tray) -> Words:
    so_far, picked = tray.so_far(seen), len(tray.cards)
    if so_far.legal:
        return (words.TAKE_WITH_NONE, words.TAKE_WITH_ONE, words.TAKE_WITH_THESE)[min(picked, 2)]
    if not picked:
        return words.TAKE_PICK(rank=match_name(seen.discard[-1]))
    return words.TAKE_MORE if so_far.state == "unfinished" else words.TAKE_PUT_BACK


def _playing(seen: MeldPosition, tray: Tray) -> list[Words]:
    allowed, picked = listing.verbs(seen), len(tray.cards)
    if not picked:
        if "discard" not in allowed:
            return [words.MUST_GO_OUT if seen.answer == "yes" else "", words.MELD_PICK]
        return [words.MELD_PICK if "meld" in allowed else "", words.DISCARD_PICK]
    discarding = words.DISCARD_IT if picked == 1 and "discard" in allowed else ""
    melding = _melding(seen, tray) if "meld" in allowed else ""
    if discarding or melding:
        return [discarding, melding]
    return [words.SEE_WHY if offers(seen, "meld") else words.DISCARD_ONE]


def _melding(seen: MeldPosition, tray: Tray) -> Words:
    melds, so_far = range(len(seen.own_melds)), tray.so_far(seen)
    if any(places.is_legal(seen, places.on_meld(seen, tray.filled, index)) for index in melds):
        return words.MELD_ONTO
    return words.MELD_READY if so_far.legal else words.MELD_MORE if so_far.state == "unfinished" else ""


def offers(seen: MeldPosition, verb: str) -> bool:
    """Is there a button for it? Wrong moves can be tried, but none is held out once a partner's answer binds."""
    return not seen.answer or verb in listing.verbs(seen)
