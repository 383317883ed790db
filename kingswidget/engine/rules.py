"""Rule sets, rules, and the explanations made from them."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import InitVar, dataclass, field
from functools import lru_cache
from typing import NamedTuple

from kingswidget.engine.cards import Cards, Heap, as_cards, in_order
from kingswidget.engine.deferred import Deferred
from kingswidget.engine.errors import InputError, native, one_of
from kingswidget.engine.house_rules import FormSection, HouseRule, declarations, house_rule
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.scores import Line
from kingswidget.engine.spec import spec_of
from kingswidget.engine.values import HouseRuleError, Number, Sentences
from kingswidget.words import Language, Words, language_named, msg

with on_first_use(globals()):
    from html import escape

NOTES = msg("Your own rules")
YOURS_TO_ENFORCE = msg("These are yours to enforce. The table and the referee do not check them.")
REFUSED = msg("{why} (Rule: {rule}.)")

NOT_REGISTERED = "No game has the rule set {rules}. Install its package, or register its GameSpec first."


@dataclass(frozen=True)
class _OurRuling:
    """It is a part of its own, so that a printout can put a sign in its place."""

    def __draw__(self, language: Language, form: str, capital: bool) -> str:
        return " " + language.say(msg("(<our_ruling>our ruling</our_ruling>)"))


OUR_RULING = _OurRuling()
"""What follows a sentence of the rule book that is our ruling."""


@dataclass(frozen=True)
class Rule:
    """One rule of a rule book, worded for the house rules in force."""

    id: str
    __heading__: Words
    __words__: Words

    @property
    def title(self) -> str:
        return str(self.__heading__)

    @property
    def text(self) -> str:
        return str(self.__words__)

    def text_in(self, language: str) -> str:
        """The text in a language such as "es"."""
        return language_named(language).say(self.__words__)

    def __repr__(self) -> str:
        return f"Rule(id={self.id!r}, title={self.title!r}, text={self.text!r})"

    def __str__(self) -> str:
        return f"{self.title}. {self.text}"


class Clause(NamedTuple):
    """A rule as a game's rule book writes it: its words, and what logic may know of them."""

    id: str
    title: Words
    text: Words
    # All that the words rest on and a house rule can change. They change if and only if these do.
    facts: Hashable = ()
    # Some of it is our own ruling, which makes no difference to the play.
    ours: bool = False
    # The family of games that all have this very rule, if it is not one game's own.
    family: str = ""


class Rulebook(tuple[Rule, ...]):
    """A tuple of rules that a notebook shows as a list, followed by the family's own notes."""

    notes: Sequence[str] = ()

    def _repr_html_(self) -> str:
        items = "".join(f"<li><b>{escape(rule.title)}.</b> {escape(rule.text)}</li>" for rule in self)
        own = "".join(f"<li>{escape(note)}</li>" for note in self.notes)
        return f"<ol>{items}</ol>" + (own and f"<p><b>{NOTES}.</b> {YOURS_TO_ENFORCE}</p><ul>{own}</ul>")


@dataclass(frozen=True, kw_only=True)
class RuleSet:
    """A game together with its house rules. Each game declares its fields with `house_rule`."""

    players: int
    # Sentences of the family's own, which are shown with the rules and never enforced. The form asks for them last.
    notes: Sequence[str] = house_rule(
        (), Sentences(most=8, longest=500), FormSection(99, NOTES), msg("What other rules does your family have?")
    )
    # Not a field, as it is no house rule and makes no difference to the play. `dataclasses.replace` still keeps it.
    _preset: InitVar[str] = ""

    def __post_init__(self, _preset: str) -> None:
        try:
            names = [preset.name for preset in spec_of(self).presets]
        except InputError:
            raise InputError(NOT_REGISTERED.format(rules=type(self).__name__)) from None
        object.__setattr__(self, "_preset", one_of("preset", _preset or names[0], names))
        for name, declared in house_rules(self).items():
            object.__setattr__(self, name, declared.values.checked(name, native(getattr(self, name))))
        if clashes := list(self._clashes()):
            clashes[0].others = clashes[1:]
            raise clashes[0]

    def _clashes(self) -> Iterable[HouseRuleError]:
        """All that is wrong between fields, each of which is allowed by itself."""
        return ()

    @property
    def preset(self) -> str:
        """The name of the preset that these rules started from, as in a link: "classic-canasta", say."""
        return str(vars(self)["_preset"])

    def rulebook(self) -> Rulebook:
        """Every rule in force, worded for these house rules."""
        book = Rulebook(rules_by_id(self).values())
        book.notes = self.notes
        return book

    def deck(self) -> Cards:
        """Every card that the game is played with, sorted by rank and then by suit."""
        return as_cards(in_order(spec_of(self).definition.deck(self)))

    @property
    def sides(self) -> int:
        """How many sides keep a score. A seat's side is `seat % sides`."""
        return self.players


def house_rules(rules: RuleSet) -> Mapping[str, HouseRule]:
    """The declaration of each field, by its name."""
    return declarations(spec_of(rules).rules)


def number_in_force(rules: RuleSet, name: str) -> int:
    """A field's number, or the usual one if it is None."""
    number: int = getattr(rules, name)
    values = house_rules(rules)[name].values
    return values.usual(rules) if isinstance(values, Number) and values.usual and number is None else number


@lru_cache(maxsize=64)
def _clauses(rules: RuleSet) -> tuple[Clause, ...]:
    return tuple(spec_of(rules).definition.rulebook(rules))


@lru_cache(maxsize=64)
def rules_by_id(rules: RuleSet) -> Mapping[str, Rule]:
    return {clause.id: Rule(clause.id, clause.title, clause.text) for clause in _clauses(rules)}


def our_rulings(rules: RuleSet) -> Collection[str]:
    """The ids of the rules that hold a ruling of ours."""
    return {clause.id for clause in _clauses(rules) if clause.ours}


def rule_facts(rules: RuleSet) -> Mapping[str, Hashable]:
    """By rule id, a value that is equal in two rule sets, of any games, just when the rule is the same in both."""
    game = spec_of(rules).name
    return {clause.id: (clause.family or game, clause.facts) for clause in _clauses(rules)}


def different_rules(rules: RuleSet, known: RuleSet) -> set[str]:
    """The ids of the rules that are new to somebody who plays by `known`."""
    return {rule_id for rule_id, _ in rule_facts(rules).items() - rule_facts(known).items()}


class Fault(NamedTuple):
    """What a check returns: the id of the broken rule, and which way it was broken. It holds no words."""

    rule: str
    case: str
    cards: Heap = ()

    def about(self, cards: Heap) -> "Fault":
        return Fault(self.rule, self.case, cards)


@dataclass(frozen=True)
class Explanation(Deferred):
    """A few words on a move, and the rule behind them."""

    rule: Rule
    __words__: Words
    # The cards that the words are about, for a table to mark.
    cards: Heap = field(default_factory=tuple, repr=False)

    @property
    def text(self) -> str:
        return str(self.__words__)

    def text_in(self, language: str) -> str:
        """The text in a language such as "es"."""
        return language_named(language).say(self.__words__)

    def __repr__(self) -> str:
        return f"Explanation(rule={self.rule!r}, text={self.text!r})"

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return f"<p>{escape(self.text)} <i>Rule: {escape(self.rule.title)}.</i></p>"


def words_of(said: Rule | Explanation | Line) -> Words:
    """What its `text` is drawn from. Whatever a reader is shown comes from these, since `text` is always English."""
    return said.__words__


def title_of(rule: Rule) -> Words:
    return rule.__heading__


def explain(rules: RuleSet, rule_id: str, text: Words, cards: Heap = ()) -> Explanation:
    return Explanation(rules_by_id(rules)[rule_id], text, cards)


class IllegalMoveError(InputError):
    """A move that the rules refuse. `explanation` says why."""

    def __init__(self, explanation: Explanation) -> None:
        super().__init__(explanation)
        self.explanation = explanation

    @property
    def words(self) -> Words:
        return REFUSED(why=words_of(self.explanation), rule=title_of(self.explanation.rule))

    def __str__(self) -> str:
        return str(self.words)
