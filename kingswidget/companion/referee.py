"""The referee: a question about a few real cards, and the engine's answer."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from kingswidget.companion.companion import companion_of
from kingswidget.companion.parts import Answers, Query, Ruling, Slot
from kingswidget.engine.cards import Heap, in_order, parse_heap, plain
from kingswidget.engine.definition import definition_of
from kingswidget.engine.errors import InputError, keyed, list_of, one_of, unknown
from kingswidget.engine.presets import usual_rules
from kingswidget.engine.rules import Rule, RuleSet, house_rules, words_of
from kingswidget.engine.typed import typed_number
from kingswidget.words import (
    Words,
    joined,
    msg,
)

HEADLINES = {"yes": msg("Yes."), "no": msg("No."), "depends": msg("That depends on your house rule.")}
AS_IT_STANDS = {
    True: msg("With your rules as they are, yes. {reason}"),
    False: msg("With your rules as they are, no. {reason}"),
}
OTHERWISE = {
    True: msg("Some families allow it. They would tell you: “{reason}”"),
    False: msg("Some families do not allow it. They would tell you: “{reason}”"),
}
TOO_FEW = msg("{label}: pick at least {cards, plural, one {# card} other {# cards}}.")
TOO_MANY = msg("{label}: pick no more than {cards, plural, one {# card} other {# cards}}.")
NO_SUCH_CARD = msg("This game has no {card}. Pick another card.")
EXTRA_COPIES = msg(
    "You picked the {card} {times, plural, one {# time} other {# times}}, but this game has only {held}. Look at the "
    "cards again."
)


class Verdict(NamedTuple):
    answer: Literal["yes", "no", "depends"]
    # This is the answer under the rules in force, even if a house rule could change it.
    allowed: bool
    text: Words
    rule: Rule
    cards: Heap
    # This names a house rule that would change the answer, and that the family has not settled.
    house_rule: str | None = None
    # This names a house rule that would change the answer, and that the family has settled.
    settled_by: str | None = None

    @property
    def headline(self) -> Words:
        return HEADLINES[self.answer]


def questions(rules: RuleSet) -> tuple[Query, ...]:
    return tuple(companion_of(rules).questions(rules))


def cards_to_pick(rules: RuleSet) -> Heap:
    """One of each card in the game."""
    return in_order(set(definition_of(rules).deck(rules)))


def verdict(rules: RuleSet, question: str, answers: Answers, confirmed: Collection[str] = ()) -> Verdict:
    """Answer the question with this id. Cards are text or lists, and a slot that is left out has its default.

    `confirmed` has the fields for which the family has said that the usual rule is theirs.
    """
    known = {each.id: each for each in questions(rules)}
    if question not in known:
        raise unknown("question", question, known)
    asked = known[question]
    keyed("referee's answer", answers, [slot.id for slot in asked.slots])
    checked = {slot.id: _read(slot, answers) for slot in asked.asked(answers)}
    picked: Heap = sum((heap for heap in checked.values() if isinstance(heap, tuple)), ())
    _check_copies(rules, picked)

    allowed, why, assumed = asked.judge(rules, checked)
    reason = joined(" ", [words_of(why), assumed])
    # Mark only the cards that the user picked. The judge adds others to make a whole position.
    marked = tuple(card for card in why.cards if card in picked)
    usual, settled_by = usual_rules(rules), None
    for name, other in _turning_it_round(rules, asked, checked, allowed):
        if name not in confirmed and getattr(rules, name) == getattr(usual, name):
            theirs = joined(" ", [words_of(other.explanation), other.assumed if other.assumed != assumed else ""])
            text = joined(" ", [AS_IT_STANDS[allowed](reason=reason), OTHERWISE[other.allowed](reason=theirs)])
            return Verdict("depends", allowed, text, why.rule, marked, house_rule=name)
        settled_by = settled_by or name
    return Verdict("yes" if allowed else "no", allowed, reason, why.rule, marked, settled_by=settled_by)


def _turning_it_round(rules: RuleSet, question: Query, answers: Answers, allowed: bool) -> Iterator[tuple[str, Ruling]]:
    """Yield each commonly varied house rule that would reverse the answer, with the ruling that it would give."""
    usual = usual_rules(rules)
    for name, declared in house_rules(rules).items():
        for setting in (*declared.common, getattr(usual, name)) if declared.common else ():
            change: dict[str, Any] = {name: setting}
            try:
                ruling = question.judge(replace(rules, **change), answers)
            except InputError:
                # The setting clashes with another house rule, or with a meld that is already on the table.
                continue
            if ruling.allowed != allowed:
                yield name, ruling


def _read(slot: Slot, answers: Answers) -> object:
    if slot.kind == "fact":
        return one_of(slot.label, answers.get(slot.id, slot.default), (True, False))
    if slot.kind != "cards":
        return typed_number(slot.label, answers.get(slot.id, slot.default), slot.least, slot.most)
    given = answers.get(slot.id, "")
    cards = parse_heap(given if isinstance(given, str) else " ".join(map(plain, list_of(slot.label, given))))
    if len(cards) < slot.least:
        raise InputError(TOO_FEW(label=slot.label, cards=slot.least))
    if len(cards) > slot.most:
        raise InputError(TOO_MANY(label=slot.label, cards=slot.most))
    return cards


def _check_copies(rules: RuleSet, picked: Heap) -> None:
    held, used = Counter(definition_of(rules).deck(rules)), Counter(picked)
    for card in used - held:
        template = EXTRA_COPIES if held[card] else NO_SUCH_CARD
        raise InputError(template(card=card, times=used[card], held=held[card]))
