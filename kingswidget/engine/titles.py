"""A game's name as people type it, in a file, a link or a command."""

import re

from kingswidget.engine.errors import InputError, shown
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import each_game, own_game, presets
from kingswidget.words import Words, listed, msg

NO_SUCH_GAME = msg("game must be {names}, not {given}.")
_SMALL_WORDS = frozenset({"and", "in", "the"})


def _gist(title: Words) -> str:
    """Case, punctuation, small words, plurals and order aside, so "King's Corner" is "Kings in the Corner"."""
    words = re.findall(r"[^\W_]+", str(title).lower())
    return "".join(sorted(word.removesuffix("s") for word in words if word not in _SMALL_WORDS))


def preset_named(name: object) -> RuleSet:
    """The usual rules of the preset with this name or English title. A game's title or class means its first preset."""
    if own_spec := own_game(name):
        usual: RuleSet = own_spec.rules()
        return usual
    if isinstance(name, str) and (wanted := _gist(name)):
        for spec in each_game():
            for preset in spec.presets:
                own = [spec.title, spec.rules.__name__] if preset is spec.presets[0] else []
                if wanted in map(_gist, [preset.name, preset.title, *own]):
                    rules: RuleSet = preset.rules()
                    return rules
    raise InputError(NO_SUCH_GAME(names=listed(map(repr, presets()), "or"), given=shown(name)))
