"""The saved-game file: JSON that holds the rules, the deals and the moves."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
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
TOO_LARGE = "It is over 5 MB, which is more than any saved game."
_KEYS = ("format", "game", "rules", "seed", "start", "deals", "moves")


class Record(NamedTuple):
    """All that is needed to replay a game."""

    rules: RuleSet
    seed: int
    # A written position, for a game that did not start with a deal.
    start: dict[str, Any] | None
    deals: dict[int, Heap]
    moves: Sequence[str]


def encode(record: Record, indent: int | None) -> bytes:
    saved = {
        "format": FORMAT,
        "game": definition_of(record.rules).name,
        "rules": asdict(record.rules),
        "seed": record.seed,
        "start": record.start,
        "deals": [{"round": number, "cards": " ".join(cards)} for number, cards in record.deals.items()],
        "moves": record.moves,
    }
    data = json.dumps(saved, indent=indent).encode() + b"\n"
    if len(data) > LARGEST_FILE:
        raise InputError("This game is too long to save. The limit is 5 MB.")
    return data


def write_file(path: str | PathLike[str], data: bytes) -> None:
    """A failed write leaves an older file as it was."""
    target = Path(path)
    try:
        with TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, "draft")
            draft.write_bytes(data)
            draft.replace(target)
    except OSError as error:
        raise InputError(f"Cannot save to {str(path)!r}: {error.strerror}. Choose another place.") from None


def read_file(path: str | PathLike[str], limit: int, too_large: str) -> bytes:
    """A pipe has no size to check, so the read also stops, one byte past the limit."""
    try:
        if Path(path).stat().st_size > limit:
            raise InputError(too_large)
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{error.strerror}. Check the file's name.") from None


def read_json(data: bytes) -> object:
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise InputError(f"It is damaged, or it is not JSON: {error}.") from None


def check_format(number: object, newest: int) -> None:
    if whole_number("format", number, 1) > newest:
        raise InputError(f"It has format {number}, from a newer kingswidget. Upgrade kingswidget to open it.")


def read_rules(saved: Mapping[str, Any]) -> RuleSet:
    """The rule set in a file's "game" and "rules"."""
    kind = DEFINITIONS[one_of("game", saved["game"], list(DEFINITIONS))].rules
    rules: RuleSet = kind(**keyed("house rule", saved["rules"], [field.name for field in fields(kind)]))
    return rules


def decode(data: bytes) -> Record:
    if len(data) > LARGEST_FILE:
        raise InputError(TOO_LARGE)
    saved = read_json(data)
    if not isinstance(saved, dict) or "format" not in saved:
        raise InputError("It has no format number. Choose a file that game.save() wrote.")
    check_format(saved["format"], FORMAT)
    keyed("saved game", saved, _KEYS)
    if missing := [key for key in _KEYS if saved.get(key) is None and key != "start"]:
        raise InputError(f"Its {missing[0]!r} is missing.")

    rules = read_rules(saved)
    deck = Counter(definition_of(rules).deck(rules))
    deals = {}
    for entry in list_of("deals", saved["deals"]):
        deal = keyed("deal", entry, ("round", "cards"))
        number = whole_number("A deal's round", deal.get("round"), 1)
        deals[number] = parse_heap(deal.get("cards"))
        dealt = Counter(deals[number])
        if odd := (dealt - deck) or (deck - dealt):
            raise InputError(f"The deal of round {number} has the wrong number of {shown(str(next(iter(odd))))}.")
    return Record(rules, saved["seed"], saved.get("start"), deals, list_of("moves", saved["moves"]))
