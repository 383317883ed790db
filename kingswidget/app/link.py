"""The page's query string, such as ?game=kings&mode=play&seed=7&rules=target:25,draw:end."""

from typing import NamedTuple
from urllib.parse import parse_qs

from kingswidget.companion.rule_files import rules_from_link, rules_to_link
from kingswidget.engine.errors import InputError, one_of, shown
from kingswidget.engine.presets import preset_of
from kingswidget.engine.rules import RuleSet
from kingswidget.games import PRESETS

TOO_LONG = "It is too long. The limit is {limit:,} characters."
TWICE = "It gives {key} more than once. Keep one."
BAD_SEED = "seed must be a whole number of up to {digits} digits, not {seed}."
NO_GAME = "It gives house rules but no game. Add one, such as game=kings."
DO_NOT_FIT = "These house rules do not fit a link of {limit:,} characters. Shorten their lists."

MODES = ("learn", "play", "score", "ask", "rules")
QUERY_VARIABLE = "KINGSWIDGET_QUERY"
"""The environment variable in which the server hands every kernel the query string for a bare address."""
LONGEST_LINK = 2_000
LONGEST_SEED = 18


class Link(NamedTuple):
    game: str | None = None
    mode: str | None = None
    seed: int | None = None
    # None unless the link gives house rules.
    rules: RuleSet | None = None


def read_link(query: str) -> Link:
    """Keys of other programs, such as Binder's token, are passed over."""
    if len(query) > LONGEST_LINK:
        raise InputError(TOO_LONG.format(limit=LONGEST_LINK))
    given: dict[str, str] = {}
    for key, values in parse_qs(query.lstrip("?").lower()).items():
        if key.strip() in Link._fields and len(set(values)) > 1:
            raise InputError(TWICE.format(key=key))
        given[key.strip()] = values[0].strip()
    seed = given.get("seed")
    if seed is not None and not (seed.isdecimal() and len(seed) <= LONGEST_SEED):
        raise InputError(BAD_SEED.format(digits=LONGEST_SEED, seed=shown(seed)))
    game = one_of("game", given["game"], list(PRESETS)) if "game" in given else None
    if "rules" in given and game is None:
        raise InputError(NO_GAME)
    return Link(
        game=game,
        mode=one_of("mode", given["mode"], MODES) if "mode" in given else None,
        seed=None if seed is None else int(seed),
        rules=rules_from_link(game, given["rules"]) if game and "rules" in given else None,
    )


def write_link(rules: RuleSet | None, mode: str | None = None) -> str:
    """The query string, with its "?", that opens the page with these rules. Empty if there is nothing to say."""
    parts = {} if rules is None else {"game": rules.preset, "rules": rules_to_link(rules)}
    if mode is not None:
        parts["mode"] = one_of("mode", mode, MODES)
    query = "&".join(f"{key}={parts[key]}" for key in Link._fields if parts.get(key))
    if len(query) >= LONGEST_LINK:
        raise InputError(DO_NOT_FIT.format(limit=LONGEST_LINK))
    return query and f"?{query}"


def linkable(rules: RuleSet) -> RuleSet:
    """The rules that a link stands for them by. An opened file may have some that are too long for any link."""
    try:
        write_link(rules, max(MODES, key=len))
    except InputError:
        return preset_of(rules).rules()
    return rules
