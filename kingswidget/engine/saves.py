"""The saved-game file: JSON that holds the rules, the deals and the moves."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, fields
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from kingswidget.engine.cards import Heap, parse_heap
from kingswidget.engine.definition import DEFINITIONS, definition_of
from kingswidget.engine.errors import InputError, keyed, list_of, one_of, shown, whole_number
from kingswidget.engine.rules import RuleSet

FORMAT = 1
LARGEST_FILE = 5_000_000
_KEYS = ("format", "game", "rules", "seed", "start", "deals", "moves")


class Record(NamedTuple):
    """All that is needed to replay a game."""

    rules: RuleSet
    seed: int
    # A written position, for a game that did not start with a deal.
    start: dict[str, Any] | None
    deals: dict[int, Heap]
    moves: Sequence[str]


def write(path: str | PathLike[str], record: Record) -> None:
    saved = {
        "format": FORMAT,
        "game": definition_of(record.rules).name,
        "rules": asdict(record.rules),
        "seed": record.seed,
        "start": record.start,
        "deals": [{"round": number, "cards": " ".join(cards)} for number, cards in record.deals.items()],
        "moves": record.moves,
    }
    data = json.dumps(saved, indent=1).encode() + b"\n"
    if len(data) > LARGEST_FILE:
        raise InputError("This game is too long to save. The limit is 5 MB.")
    target = Path(path)
    try:
        with TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, "draft")
            draft.write_bytes(data)
            draft.replace(target)
    except OSError as error:
        raise InputError(f"Cannot save to {str(path)!r}: {error.strerror}. Choose another place.") from None


def read(path: str | PathLike[str]) -> Record:
    saved = _read_json(Path(path))
    if not isinstance(saved, dict) or "format" not in saved:
        raise InputError("It has no format number. Choose a file that game.save() wrote.")
    if whole_number("format", saved["format"], 1) > FORMAT:
        raise InputError(f"It has format {saved['format']}, from a newer kingswidget. Upgrade kingswidget to open it.")
    keyed("saved game", saved, _KEYS)
    if missing := [key for key in _KEYS if saved.get(key) is None and key != "start"]:
        raise InputError(f"Its {missing[0]!r} is missing.")

    definition = DEFINITIONS[one_of("game", saved["game"], list(DEFINITIONS))]
    rules = definition.rules(**keyed("house rule", saved["rules"], [field.name for field in fields(definition.rules)]))
    deck = Counter(definition.deck(rules))
    deals = {}
    for entry in list_of("deals", saved["deals"]):
        deal = keyed("deal", entry, ("round", "cards"))
        number = whole_number("A deal's round", deal.get("round"), 1)
        deals[number] = parse_heap(deal.get("cards"))
        dealt = Counter(deals[number])
        if odd := (dealt - deck) or (deck - dealt):
            raise InputError(f"The deal of round {number} has the wrong number of {shown(str(next(iter(odd))))}.")
    return Record(rules, saved["seed"], saved.get("start"), deals, list_of("moves", saved["moves"]))


def _read_json(path: Path) -> object:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise InputError("It is over 5 MB, which is more than any saved game.")
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE)
    except OSError as error:
        raise InputError(f"{error.strerror}. Check the file's name.") from None
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise InputError(f"It is damaged, or it is not JSON: {error}.") from None
