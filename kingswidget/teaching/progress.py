"""What one learner has shown in one game. Rule ids repeat between games, so each game has a `Progress` of its own."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import field
from typing import Any, Self

from kingswidget.engine.errors import LARGEST_NUMBER, InputError, keyed, list_of, shown, whole_number
from kingswidget.engine.light import light_dataclass
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.rules import Rule, RuleSet
from kingswidget.words import msg

with on_first_use(globals()):
    from kingswidget.teaching.lesson import Lesson, task_of

FORMAT = 1
LATELY = 12
"""How many of the latest broken rules are remembered."""
HABIT = 3
"""A rule counts as one that the learner keeps breaking if it is among the remembered ones this many times."""
MOST_IDS = 1000
LONGEST_ID = 80
NO_FORMAT = msg("It has no format number.")
CANNOT_READ = msg("Cannot read the saved progress. {reason} Erase it to start again.")
NEWER = msg("The saved progress has format {number}, from a newer kingswidget. Upgrade to read it.")
NOT_COUNTS = msg("unaided must give a count for each rule, not {given}.")
TOO_MANY = msg("{name} has {number} entries, and the limit is {most}.")
NOT_IDS = msg("{name} must hold ids of 1 to {longest} characters, not {given}.", longest=LONGEST_ID)
_KEYS = ("format", "done", "unaided", "broken")


@light_dataclass
class Progress:
    """Ids are kept whether or not the rules in force know them, so a change of house rules loses nothing."""

    # The ids of the course lessons finished, with help or without.
    done: set[str] = field(default_factory=set)
    # By rule id, the successes with no help.
    unaided: Counter[str] = field(default_factory=Counter)
    # The ids of the rules broken lately, oldest first.
    broken: list[str] = field(default_factory=list)

    def finish(self, lesson: Lesson, *, helped: bool, unused: Collection[str] = ()) -> None:
        """Record a solved lesson. Help is a hint, a refusal, a missed goal or a wrong answer on the way."""
        task = task_of(lesson)
        if task.is_ours:
            self.done.add(lesson.id)
        if task.guidance == "alone" and task.kind != "watch" and not helped:
            for rule_id in lesson.teaches:
                if rule_id not in unused:
                    self.succeed(rule_id)

    def succeed(self, rule_id: str) -> None:
        """Record an unaided success, which also forgives the rule's recent breaks."""
        self.unaided[rule_id] = min(self.unaided[rule_id] + 1, LARGEST_NUMBER)
        self.broken = [other for other in self.broken if other != rule_id]

    def slip(self, rule_id: str) -> None:
        """Record a broken rule."""
        self.broken = [*self.broken, rule_id][-LATELY:]

    def learnt(self, rules: RuleSet) -> tuple[Rule, ...]:
        """The rules in force that have had an unaided success."""
        return tuple(rule for rule in rules.rulebook() if self.unaided[rule.id])

    def keeps_breaking(self, rules: RuleSet) -> Rule | None:
        """The rule in force that was broken most often lately, if that is a habit. The latest wins a tie."""
        in_force = {rule.id: rule for rule in rules.rulebook()}
        counts = Counter(rule_id for rule_id in reversed(self.broken) if rule_id in in_force)
        return next((in_force[rule_id] for rule_id, times in counts.most_common(1) if times >= HABIT), None)

    def to_dict(self) -> dict[str, Any]:
        return {"format": FORMAT, "done": sorted(self.done), "unaided": dict(self.unaided), "broken": self.broken[:]}

    @classmethod
    def from_dict(cls, saved: object) -> Self:
        """Read what `to_dict` wrote. It comes back from a browser, so nothing about it is taken on trust."""
        try:
            if not isinstance(saved, Mapping) or "format" not in saved:
                raise InputError(NO_FORMAT)
            number = whole_number("format", saved["format"], 1)
            if number <= FORMAT:
                return cls._read(keyed("progress", saved, _KEYS))
        except InputError as error:
            raise InputError(CANNOT_READ(reason=error.words)) from None
        raise InputError(NEWER(number=number))

    @classmethod
    def _read(cls, saved: Mapping[str, Any]) -> Self:
        unaided = saved.get("unaided")
        if not isinstance(unaided, Mapping):
            raise InputError(NOT_COUNTS(given=shown(unaided)))
        counts = {rule: whole_number("unaided", unaided[rule], 1) for rule in _ids("unaided", unaided, MOST_IDS)}
        done = _ids("done", list_of("done", saved.get("done")), MOST_IDS)
        return cls(set(done), Counter(counts), _ids("broken", list_of("broken", saved.get("broken")), LATELY))


def _ids(name: str, values: Collection[Any], most: int) -> list[str]:
    if len(values) > most:
        raise InputError(TOO_MANY(name=name, number=len(values), most=most))
    for value in values:
        if not isinstance(value, str) or not 0 < len(value) <= LONGEST_ID:
            raise InputError(NOT_IDS(name=name, given=shown(value)))
    return list(values)
