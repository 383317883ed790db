"""The saved-game file: JSON that holds the rules, the players, the deals and the moves."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from kingswidget.engine import nouns
from kingswidget.engine.cards import Heap, parse_heap
from kingswidget.engine.definition import definition_of
from kingswidget.engine.errors import ClassNeededError, InputError, keyed, list_of, shown, whole_number
from kingswidget.engine.file_kinds import GAME
from kingswidget.engine.files import check_format, parse_json_file, read_json, write_json
from kingswidget.engine.players import Player, read_player
from kingswidget.engine.presets import read_rules, write_rules
from kingswidget.engine.record import Record
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import own_game
from kingswidget.words import msg

FORMAT = 3
_CORRECTED_IN = 3
"""Every move of an earlier format goes by the former rulings. A later one lists those that did."""
_NEEDED = ("game", "rules", "seed", "deals", "moves")
_KEYS = ("format", *_NEEDED, "preset", "start", "players", "former_ruling", "fingerprint")

CHANGED = msg(
    "The class {name} has changed since this game was saved. {cause} "
    "The saved game is unharmed: put the class back as it was, and try again."
)
UNPLAYABLE = msg("Move {number}, {move}, cannot be played. {why}")
WRONG_DEAL = msg("The deal of round {number} has the wrong number of {card}.")
OTHER_OUTCOME = msg("The same moves now lead to other cards or scores.")


def write(record: Record, players: Sequence[Player] | None) -> dict[str, Any]:
    first = record.entries[0].after
    dealt = range(first.round + (not record.dealt_first), record.position.round + 1)
    saved: dict[str, Any] = {
        "format": FORMAT,
        **write_rules(record.rules),
        "players": players and [player._asdict() for player in players],
        "seed": record.seed,
        "start": None if record.dealt_first else record.definition.write(first),
        "deals": [{"round": number, "cards": " ".join(record.deals[number])} for number in dealt],
        "moves": [step.move for step in record.history],
    }
    if fingerprint := record.definition.fingerprint:
        saved["fingerprint"] = fingerprint(record.position)
    return saved | ({"former_ruling": record.played_as_before} if record.played_as_before else {})


def to_bytes(record: Record, players: Sequence[Player] | None) -> bytes:
    data = write_json(write(record, players))
    if len(data) > GAME.limit:
        raise InputError(msg("This game is too long to save. The limit is 5 MB."))
    return data


def from_bytes(data: bytes, name: str) -> Record:
    """The game in a saved file's contents. `name` is what a refusal calls the file."""
    return parse_json_file(data, name, GAME, read)


def read(saved: object) -> Record:
    """Every move is replayed and checked."""
    if not isinstance(saved, dict) or "format" not in saved:
        raise InputError(msg("It has no format number."))
    check_format(saved["format"], FORMAT)
    keyed(nouns.SAVED_GAME, saved, _KEYS)
    if missing := [key for key in _NEEDED if saved.get(key) is None]:
        raise InputError(msg("Its {key} is missing.", key=repr(missing[0])))
    if not (own := own_game(saved["game"])):
        return _replayed(saved)
    try:
        record = _replayed(saved)
        if own.definition.fingerprint(record.position) != saved.get("fingerprint"):
            raise InputError(OTHER_OUTCOME)
    except InputError as error:
        raise ClassNeededError(CHANGED(name=own.rules.__name__, cause=error.words)) from None
    return record


def _replayed(saved: dict[str, Any]) -> Record:
    rules = read_rules(saved)
    deals = _read_deals(rules, saved["deals"])
    record = Record(rules, saved["seed"], saved.get("start"), deals)
    # A saved game is opened to be looked at, which would replay it a second time.
    record.keep_positions()
    if saved.get("players") is not None:
        record.players = tuple(map(read_player, list_of("players", saved["players"], rules.players, "seat")))
    former = {
        whole_number(msg("Each of {name}", name="former_ruling"), each, 1)
        for each in list_of("former_ruling", saved.get("former_ruling", []))
    }
    for number, move in enumerate(list_of("moves", saved["moves"]), start=1):
        try:
            (record.play_as_before if saved["format"] < _CORRECTED_IN or number in former else record.play)(move)
        except InputError as error:
            raise InputError(UNPLAYABLE(number=number, move=shown(move), why=error.words)) from None
    if undealt := record.deals.keys() - deals.keys():
        raise InputError(msg("The deal of round {number} is missing.", number=min(undealt)))
    return record


def moves_in(text: str) -> list[object]:
    """A save's moves, without playing them. What is not a save has none."""
    with suppress(InputError):
        match read_json(text):
            case {"moves": list(moves)}:
                return moves
    return []


def _read_deals(rules: RuleSet, written: object) -> dict[int, Heap]:
    deck = Counter(definition_of(rules).deck(rules))
    deals = {}
    for entry in list_of("deals", written):
        deal = keyed(nouns.DEAL, entry, ("round", "cards"))
        number = whole_number(msg("A deal's round"), deal.get("round"), 1)
        deals[number] = parse_heap(deal.get("cards"))
        dealt = Counter(deals[number])
        if odd := (dealt - deck) or (deck - dealt):
            raise InputError(WRONG_DEAL(number=number, card=shown(str(next(iter(odd))))))
    return deals
