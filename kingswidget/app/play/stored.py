"""What the form for choosing players stores. These are stored formats: add fields with defaults, and rename none."""

from contextlib import suppress
from dataclasses import field, replace

from kingswidget.engine.errors import InputError
from kingswidget.engine.light import light_dataclass
from kingswidget.engine.rules import RuleSet


@light_dataclass
class PlayersDraft:
    # The chosen number of players. It applies only while the house rules are for `in_place_of` players.
    count: int | None = None
    in_place_of: int | None = None
    people: list[int] = field(default_factory=lambda: [0])
    # By seat, as typed.
    names: list[str] = field(default_factory=list)
    level: str = "normal"

    def applied_to(self, rules: RuleSet) -> RuleSet:
        """The house rules, for the number of players that was chosen if they allow it."""
        if self.count and self.in_place_of == rules.players:
            with suppress(InputError):
                return replace(rules, players=self.count)
        return rules
