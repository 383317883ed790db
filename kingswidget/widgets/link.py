"""The page's query string, such as ?game=kings&mode=play&seed=7."""

from typing import NamedTuple
from urllib.parse import parse_qs

from kingswidget.engine.errors import InputError, one_of, shown
from kingswidget.games.presets import PRESETS

MODES = ("learn", "play", "rules")
LONGEST_LINK = 2_000
LONGEST_SEED = 18


class Link(NamedTuple):
    game: str | None = None
    mode: str | None = None
    seed: int | None = None


def read_link(query: str) -> Link:
    """Keys of other programs, such as Binder's token, are passed over."""
    if len(query) > LONGEST_LINK:
        raise InputError(f"It is too long. The limit is {LONGEST_LINK:,} characters.")
    given: dict[str, str] = {}
    for key, values in parse_qs(query.lstrip("?").lower()).items():
        if key.strip() in Link._fields and len(set(values)) > 1:
            raise InputError(f"It gives {key} more than once. Keep one.")
        given[key.strip()] = values[0].strip()
    seed = given.get("seed")
    if seed is not None and not (seed.isdecimal() and len(seed) <= LONGEST_SEED):
        raise InputError(f"seed must be a whole number of up to {LONGEST_SEED} digits, not {shown(seed)}.")
    return Link(
        game=one_of("game", given["game"], list(PRESETS)) if "game" in given else None,
        mode=one_of("mode", given["mode"], MODES) if "mode" in given else None,
        seed=None if seed is None else int(seed),
    )
