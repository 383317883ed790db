"""The browser's house rules: one set for each preset, which is ours, and any others that it has met."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import field
from functools import lru_cache

from kingswidget.app.store.documents import value_in
from kingswidget.app.store.items import Incoming, StoredItem
from kingswidget.app.store.store import Store
from kingswidget.companion.rule_files import Stated, rules_to_text, stated, stated_in_text
from kingswidget.engine.errors import InputError
from kingswidget.engine.light import light_dataclass
from kingswidget.engine.presets import alike, changes
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import preset_named
from kingswidget.words import Words, msg

UNREADABLE = msg("The house rules in this browser cannot be read, so these are the usual ones. {reason}")

# This is cached because the house rules are read for every scene.
_read = lru_cache(maxsize=64)(stated_in_text)


@light_dataclass
class Met:
    """Each rule set that was offered or replaced, as TOML, the latest first. Nobody is asked about one twice."""

    sets: list[str] = field(default_factory=list)


class HouseRules:
    def __init__(self, store: Store) -> None:
        self._store, self._storage = store, store.storage

    def _text(self, preset: str) -> str | None:
        return self._storage.items.get(OURS.key(preset))

    def has_own(self, preset: str) -> bool:
        return self._text(preset) is not None

    def ours(self, preset: str) -> Stated:
        """The browser's house rules for a preset, or the usual rules if it has none that can be read."""
        with suppress(InputError):
            if text := self._text(preset):
                return _read(text)
        return Stated(preset_named(preset).rules(), frozenset())

    def problem(self, preset: str) -> Words:
        try:
            _read(self._text(preset) or rules_to_text(preset_named(preset).rules()))
        except InputError as error:
            return UNREADABLE(reason=error.words)
        return ""

    def keep(self, rules: RuleSet, answered: Collection[str]) -> None:
        """Store these as the browser's house rules. The referee will not ask about the `answered` fields."""
        self._storage.put(OURS.key(rules.preset), rules_to_text(*stated(rules, answered)))

    def _met(self, preset: str) -> Met:
        return self._store.open(OTHERS, preset).value

    def _sets(self, preset: str) -> list[Stated]:
        found = []
        for text in self._met(preset).sets:
            with suppress(InputError):
                found.append(_read(text))
        return found

    def has_met(self, rules: RuleSet) -> bool:
        return any(alike(each.rules, rules) for each in self._sets(rules.preset))

    def others(self, preset: str) -> list[Stated]:
        ours, found = self.ours(preset).rules, list[Stated]()
        for each in self._sets(preset):
            found += [] if any(alike(each.rules, it) for it in (ours, *(it.rules for it in found))) else [each]
        return found

    def set_aside(self, other: Stated) -> None:
        """Remember a rule set without adopting it, so that the house-rules form can offer it."""
        self._note(other.rules.preset, rules_to_text(*other))

    def _note(self, preset: str, text: str) -> None:
        met = self._met(preset)
        met.sets = [text, *(each for each in met.sets if each != text)]

    def adopt(self, theirs: Stated) -> None:
        """Make somebody else's set ours. The one that it replaces is kept."""
        self.set_aside(theirs)
        if text := self._text(theirs.rules.preset):
            self._note(theirs.rules.preset, text)
        self.keep(*theirs)

    def meet(self, theirs: Stated) -> bool:
        """Adopt rules from elsewhere unless the browser has different ones. Returns whether they are now ours."""
        rules, ours = theirs.rules, self.ours(theirs.rules.preset)
        if alike(rules, ours.rules):
            # If their set does not say how many play, keep our number of players.
            rules = rules if "players" in changes(rules) else ours.rules
            if (both := stated(rules, ours.confirmed | theirs.confirmed)) != ours:
                self.keep(*both)
            return True
        if not self.has_own(rules.preset):
            self.adopt(theirs)
        return alike(rules, self.ours(rules.preset).rules)


def _restore_ours(incoming: Incoming) -> None:
    """Restore a backup's house rules, or set them aside if the browser has different ones of its own."""
    house, theirs = HouseRules(store := Store(incoming.storage)), stated_in_text(incoming.text)
    if not house.has_own(theirs.rules.preset):
        house.keep(*theirs)
    elif not alike(theirs.rules, house.ours(theirs.rules.preset).rules):
        house.set_aside(theirs)
        incoming.restored.rivals.append(theirs.rules)
    store.save()


def _restore_others(incoming: Incoming) -> None:
    house = HouseRules(store := Store(incoming.storage))
    for text in (value_in(incoming.text, Met) or Met()).sets[::-1]:
        with incoming.restored.counting_faults():
            if not house.has_met((other := stated_in_text(text)).rules):
                house.set_aside(other)
    store.save()


OURS = StoredItem("rules/{preset}", str, msg("house rules for {game}"), restore=_restore_ours, is_work=True)
OTHERS = StoredItem("other-rules/{preset}", Met, restore=_restore_others)
