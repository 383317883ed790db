"""Games, as a `Library` keeps them."""

from collections.abc import Sequence

from kingswidget.app.matches.match import Match
from kingswidget.app.matches.seating import Seating
from kingswidget.app.store.library import File, LibraryType, Summary
from kingswidget.engine import saves
from kingswidget.engine.errors import list_of
from kingswidget.engine.game import game_of, record_of
from kingswidget.engine.players import read_player
from kingswidget.engine.record import Record
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.words import each_side
from kingswidget.words import Words, msg

_NO_NAME_IN_FORMAT_1 = "You"
_OPEN = "open_hands"


def match_of(record: Record) -> Match:
    """A saved game, with whoever the save says was playing it."""
    return Match(game_of(record), Seating.saved(record.players, record.rules.players))


def _write_match(match: Match) -> File:
    """The game's file for browser storage: the same as a download, plus a flag while the hands are open."""
    return saves.write(record_of(match.game), match.seating.players) | ({_OPEN: True} if match.open_hands else {})


def _read_match(file: object) -> Match:
    open_hands = isinstance(file, dict) and file.pop(_OPEN, None) is True
    match = match_of(saves.read(file))
    match.open_hands = open_hands
    return match


def _summarise_match(match: Match) -> Summary:
    game, record = match.game, record_of(match.game)
    return Summary(
        rules=game.rules,
        sides=each_side(match.seating.names, game.rules.sides),
        totals=list(game.scores),
        round=record.position.round,
        moves=len(record.history),
        begun=bool(record.history) or any(player.name for player in match.seating.players or ()),
        finished=bool(game.winners),
    )


def _sides_in(file: File, rules: RuleSet) -> Sequence[Words]:
    players = None if file.get("players") is None else list(map(read_player, file["players"]))
    return each_side(Seating.saved(players, rules.players).names, rules.sides)


def _players_from_extra(extra: object) -> File:
    def player(seat: object) -> File:
        if isinstance(seat, dict):
            return {"level": seat.get("bot", "")}
        return {"name": "" if seat == _NO_NAME_IN_FORMAT_1 else seat}

    return {"players": list(map(player, list_of("players", extra)))}


MATCHES = LibraryType[Match](
    name="game",
    called=msg("{number, plural, one {# game} other {# games}}"),
    route="play",
    rules=lambda match: match.game.rules,
    write=_write_match,
    read=_read_match,
    summarise=_summarise_match,
    sides=_sides_in,
    shared=False,
    from_extra=_players_from_extra,
)
