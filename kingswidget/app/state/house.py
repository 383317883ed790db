"""Which house rules are in force: the browser has its own for each game, and a link can give one tab others."""

from contextlib import suppress
from dataclasses import dataclass

from kingswidget.app.link import linkable
from kingswidget.app.state.documents import Documents
from kingswidget.app.state.storage import BrowserStorage
from kingswidget.companion.rule_files import rules_from_text, rules_to_text
from kingswidget.engine.errors import InputError
from kingswidget.engine.presets import alike
from kingswidget.engine.rules import RuleSet
from kingswidget.games import PRESETS

UNREADABLE = "The house rules in this browser cannot be read, so these are the usual ones. {reason}"


@dataclass
class _InForce:
    rules: RuleSet | None = None
    # The browser's own, as they stood when somebody last chose between the two.
    settled: str | None = None
    # They came from a link that differs from the browser's own, and nobody has yet said which to use.
    disputed: bool = False


class HouseRules:
    def __init__(self, storage: BrowserStorage, documents: Documents) -> None:
        self._storage, self._documents = storage, documents

    def _tab(self, preset: str) -> _InForce:
        return self._documents.open(f"tab/rules/{preset}", _InForce).value

    def _own_text(self, preset: str) -> str | None:
        return self._storage.items.get(f"rules/{preset}")

    def has_own(self, preset: str) -> bool:
        return self._own_text(preset) is not None

    def own(self, preset: str) -> RuleSet | None:
        """The rules last entered in this browser."""
        text = self._own_text(preset)
        try:
            return rules_from_text(text) if text else None
        except InputError as error:
            raise InputError(UNREADABLE.format(reason=error)) from None

    def in_force(self, preset: str) -> RuleSet:
        """This tab's rules. At first they are the browser's own, or else the usual ones."""
        if rules := self._tab(preset).rules:
            return rules
        return self.choose(self.own(preset) or PRESETS[preset].rules())

    def choose(self, rules: RuleSet) -> RuleSet:
        """Put rules in force in this tab, and leave the browser's own as they are."""
        tab = self._tab(rules.preset)
        tab.rules, tab.settled, tab.disputed = rules, self._own_text(rules.preset), False
        return rules

    def keep(self, rules: RuleSet) -> RuleSet:
        """Make them the browser's own."""
        self._storage.put(f"rules/{rules.preset}", rules_to_text(rules))
        return self.choose(rules)

    def follow_link(self, rules: RuleSet) -> RuleSet:
        """A reload brings the tab's own address, which changes nothing."""
        tab = self._tab(rules.preset)
        if tab.rules is None or linkable(tab.rules) != rules:
            self.choose(rules)
            tab.disputed = self.rival(rules) is not None
        return tab.rules or rules

    def rival(self, rules: RuleSet) -> RuleSet | None:
        """The browser's own rules, if they differ from these."""
        with suppress(InputError):
            if (own := self.own(rules.preset)) and not alike(own, rules):
                return own
        return None

    def disputed(self, rules: RuleSet) -> RuleSet | None:
        """The rival of a link's rules, until somebody says which to use."""
        return self.rival(rules) if self._tab(rules.preset).disputed else None

    def changed_elsewhere(self, rules: RuleSet) -> RuleSet | None:
        """The rival of the rules in force, if another tab has saved it since they were chosen."""
        return None if self._tab(rules.preset).settled == self._own_text(rules.preset) else self.rival(rules)
