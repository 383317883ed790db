"""The words that a lesson has until the teacher types their own."""

from kingswidget.app.maker import entries
from kingswidget.app.maker.goals import chosen_in
from kingswidget.engine.rules import RuleSet
from kingswidget.teaching.goals import Part
from kingswidget.teaching.words import card_names
from kingswidget.words import Message, Words, ended, joined, msg

TITLES = {
    "task": msg("Your move"),
    "question": msg("A question"),
    "number": msg("A question"),
    "allowed": msg("Is it allowed?"),
    "watch": msg("Watch this"),
}
# These replace a goal's label, which only lists its cards. The keys are goals as a file spells them.
WITH_CARDS = {
    "play CARDS": msg("Play the {cards}", "a lesson's goal"),
    "keep CARDS": msg("Keep the {cards}", "a lesson's goal"),
    "meld CARDS": msg("Meld the {cards}", "a lesson's goal"),
    "discard CARDS": msg("Discard the {cards}", "a lesson's goal"),
}


def _in_short(part: Part) -> Message:
    if part.aim.wording not in WITH_CARDS or len(set(part.cards)) < len(part.cards):
        return part.label
    return WITH_CARDS[part.aim.wording](cards=card_names(part.cards))


def short_title(rules: RuleSet, entry: entries.Entry) -> Words:
    """The default title, from which an untitled lesson's id is made."""
    kind = entries.kind_of(entry)
    if kind == "task" and (goal := chosen_in(rules, entry)) and len(goal[0].cards) <= 1:
        return _in_short(goal[0])
    return TITLES[kind] if kind else ""


def suggestions(rules: RuleSet, entry: entries.Entry) -> dict[str, Words]:
    kind = entries.kind_of(entry)
    if kind is None or "use" in entry:
        return {}
    words = {"title": short_title(rules, entry)}
    if kind == "task" and (goal := chosen_in(rules, entry)):
        words["say"] = joined(" ", (part.aim.instruction or ended(_in_short(part)) for part in goal))
        words["title"] = goal[0].aim.title or words["title"]
    return words
