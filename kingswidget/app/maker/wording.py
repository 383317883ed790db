"""The words that a lesson has until the teacher types their own."""

from kingswidget.app.maker import entries
from kingswidget.app.maker.goals import chosen_in
from kingswidget.engine.rules import RuleSet
from kingswidget.teaching.goals import Part
from kingswidget.teaching.words import card_names, ended

TITLES = {
    "task": "Your move",
    "question": "A question",
    "number": "A question",
    "allowed": "Is it allowed?",
    "watch": "Watch this",
}
THE_CARDS = "the {cards}"


def _in_short(part: Part) -> str:
    if not part.cards or len(set(part.cards)) < len(part.cards):
        return part.label
    return part.aim.label.replace(":", "").format(cards=THE_CARDS.format(cards=card_names(part.cards)))


def short_title(rules: RuleSet, entry: entries.Entry) -> str:
    """The default title, from which an untitled lesson's id is made."""
    kind = entries.kind_of(entry)
    if kind == "task" and (goal := chosen_in(rules, entry)) and len(goal[0].cards) <= 1:
        return _in_short(goal[0])
    return TITLES[kind] if kind else ""


def suggestions(rules: RuleSet, entry: entries.Entry) -> dict[str, str]:
    kind = entries.kind_of(entry)
    if kind is None or "use" in entry:
        return {}
    words = {"title": short_title(rules, entry)}
    if kind == "task" and (goal := chosen_in(rules, entry)):
        words["say"] = " ".join(part.aim.instruction or ended(_in_short(part)) for part in goal)
        words["title"] = goal[0].aim.title or words["title"]
    return words
