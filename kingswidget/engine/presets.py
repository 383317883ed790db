"""A rule set beside the preset that it started from."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from functools import lru_cache
from typing import Any

from kingswidget.engine import nouns
from kingswidget.engine.errors import keyed, list_of, one_of
from kingswidget.engine.former_rules import unchanged_defaults
from kingswidget.engine.house_rules import declarations
from kingswidget.engine.rules import RuleSet, house_rules
from kingswidget.engine.spec import Preset, games, own_game, spec_of

# The underscore keeps it apart from any house rule.
_CHOSEN = "_chosen"


def preset_of(rules: RuleSet) -> Preset[RuleSet]:
    return next(preset for preset in spec_of(rules).presets if preset.name == rules.preset)


def changes(rules: RuleSet) -> dict[str, Any]:
    """The house rules that differ from the preset's."""
    return dict(_changes(rules, rules.preset))


# Every scene's address and every stored draft asks. The preset is no part of equality, so the cache needs it too.
@lru_cache(maxsize=64)
def _changes(rules: RuleSet, _preset: str) -> tuple[tuple[str, Any], ...]:
    start = preset_of(rules).rules()
    return tuple((name, value) for name, value in asdict(rules).items() if value != getattr(start, name))


def blamed(rules: RuleSet, *suspects: str) -> tuple[str, ...]:
    """The first of these fields that differs from the preset's, if any does."""
    return tuple(name for name in suspects if name in changes(rules))[:1]


def is_usual(rules: RuleSet) -> bool:
    """Are these the preset's own rules, for any number of players?"""
    return changes(rules).keys() <= {"players"}


def usual_rules(rules: RuleSet) -> RuleSet:
    """The preset, for as many players."""
    return preset_of(rules).rules(players=rules.players)


def alike(rules: RuleSet, other: RuleSet) -> bool:
    """Are these the same house rules? How many sit down to play by them is no difference."""
    return rules.preset == other.preset and asdict(rules) == asdict(other) | {"players": rules.players}


def without_notes(rules: RuleSet) -> RuleSet:
    return replace(rules, notes=()) if rules.notes else rules


def play_alike(rules: RuleSet, other: RuleSet) -> bool:
    """Like `alike`, but notes do not count either, since they change no move and no score."""
    return alike(without_notes(rules), without_notes(other))


def write_rules(rules: RuleSet) -> dict[str, Any]:
    """The keys that hold a rule set in a saved game or a score pad."""
    fields, defaults = {name: getattr(rules, name) for name in house_rules(rules)}, unchanged_defaults(rules)
    # These have always held such a default as a number. So it is read as no choice at all, unless it is marked as one.
    chosen = [name for name, number in defaults.items() if fields[name] == number]
    fields |= {name: number for name, number in defaults.items() if fields[name] is None}
    fields |= {_CHOSEN: chosen} if chosen else {}
    return {"game": spec_of(rules).name, "preset": rules.preset, "rules": fields}


def read_rules(saved: Mapping[str, Any]) -> RuleSet:
    """Format 1 named no preset, so its rules get the one that they were shown under: the nearest."""
    spec = own_game(saved["game"]) or games()[one_of("game", saved["game"], list(games()))]
    fields = dict(keyed(nouns.HOUSE_RULE, saved["rules"], [*declarations(spec.rules), _CHOSEN]))
    chosen = list_of(_CHOSEN, fields.pop(_CHOSEN, []))
    rules: RuleSet = spec.rules(**fields)
    as_usual = (name for name, number in unchanged_defaults(rules).items() if getattr(rules, name) == number)
    unchosen: dict[str, Any] = dict.fromkeys(name for name in as_usual if name not in chosen)
    rules = replace(rules, **unchosen)
    names = [preset.name for preset in spec.presets]
    if "preset" in saved:
        return replace(rules, _preset=one_of("preset", saved["preset"], names))
    return min((replace(rules, _preset=name) for name in names), key=lambda each: len(changes(each)))
