"""Rule sets, rules, and the explanations made from them."""

from collections.abc import Mapping
from dataclasses import InitVar, dataclass, field
from functools import lru_cache
from html import escape
from typing import NamedTuple

from kingswidget.engine.cards import Heap
from kingswidget.engine.errors import InputError, one_of
from kingswidget.engine.spec import spec_of


@dataclass(frozen=True)
class Rule:
    """One rule of a rule book, worded for the house rules in force."""

    id: str
    title: str
    text: str

    def __str__(self) -> str:
        return f"{self.title}. {self.text}"


class Rulebook(tuple[Rule, ...]):
    """A tuple of rules that a notebook shows as a list."""

    def _repr_html_(self) -> str:
        items = "".join(f"<li><b>{escape(rule.title)}.</b> {escape(rule.text)}</li>" for rule in self)
        return f"<ol>{items}</ol>"


@dataclass(frozen=True, kw_only=True)
class RuleSet:
    """A game together with its house rules."""

    players: int
    # Not a field, as it is no house rule and makes no difference to the play. `dataclasses.replace` still keeps it.
    _preset: InitVar[str] = ""

    def __post_init__(self, _preset: str) -> None:
        names = [preset.name for preset in spec_of(self).presets]
        vars(self)["_preset"] = one_of("preset", _preset or names[0], names)

    @property
    def preset(self) -> str:
        """The name of the preset that these rules started from, as in a link: "classic-canasta", say."""
        return str(vars(self)["_preset"])

    def rulebook(self) -> Rulebook:
        """Every rule in force, worded for these house rules."""
        return Rulebook(rules_by_id(self).values())

    @property
    def sides(self) -> int:
        """How many sides keep a score. A seat's side is `seat % sides`."""
        return self.players


@lru_cache(maxsize=64)
def rules_by_id(rules: RuleSet) -> Mapping[str, Rule]:
    return {rule.id: rule for rule in spec_of(rules).definition.rulebook(rules)}


class Fault(NamedTuple):
    """What a check returns: the id of the broken rule, and which way it was broken. It holds no words."""

    rule: str
    case: str
    cards: Heap = ()


@dataclass(frozen=True)
class Explanation:
    """A few words on a move, and the rule behind them."""

    rule: Rule
    text: str
    # The cards that the words are about, for a table to mark.
    cards: Heap = field(default=(), repr=False)

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return f"<p>{escape(self.text)} <i>Rule: {escape(self.rule.title)}.</i></p>"


def explain(rules: RuleSet, rule_id: str, text: str, cards: Heap = ()) -> Explanation:
    return Explanation(rules_by_id(rules)[rule_id], text, cards)


class IllegalMoveError(InputError):
    """A move that the rules refuse. `explanation` says why."""

    def __init__(self, explanation: Explanation) -> None:
        super().__init__(explanation)
        self.explanation = explanation

    def __str__(self) -> str:
        return f"{self.explanation.text} (Rule: {self.explanation.rule.title}.)"
