"""Where a pupil is in the lessons, in words."""

from functools import lru_cache

from kingswidget.app.rooms.state import Place
from kingswidget.engine.rules import RuleSet
from kingswidget.teaching.course import plans
from kingswidget.words import Words, msg

PLACES = {
    "": msg("Has just joined"),
    "lesson": msg("The lesson “{title}”"),
    "check": msg("The check"),
    "puzzle": msg("A puzzle"),
    "exercise": msg("Practising a rule"),
    "play": msg("Playing the computer"),
    "choosing": msg("The list of lessons"),
    "finished": msg("Has finished every lesson"),
}
"""By a place's kind."""


# The preset is part of the cache's key, because rule sets of different presets can compare equal.
@lru_cache(maxsize=16)
def _titles(rules: RuleSet, _preset: str) -> dict[str, Words]:
    """These come from the plans, since proving the lessons would hold up every room."""
    return {plan.id: plan.title for _, plan in plans(rules)}


def place_in_words(place: Place, rules: RuleSet) -> Words:
    if place.kind != "lesson":
        return PLACES.get(place.kind, PLACES[""])
    return PLACES["lesson"](title=place.title or _titles(rules, rules.preset).get(place.lesson, place.lesson))
