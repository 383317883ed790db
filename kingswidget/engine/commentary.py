"""What somebody who watches a game is told besides the narration: which moves matter, and why a bot made one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from kingswidget.engine.moves import Advice, Events, grounds_of
from kingswidget.engine.rules import RuleSet

OWN_WORDS = "{who} said: “{words}”"
IN_THE_HAND = "The reason lies in cards that you cannot see."

R = TypeVar("R", bound=RuleSet)


@dataclass(frozen=True, kw_only=True)
class Commentary(Generic[R]):
    """Its sentences are in the past tense, as narration is, so that one serves "You" and "Ada" alike."""

    # The name of each kind of event that makes a key moment.
    moments: Mapping[str, str] = field(default_factory=dict)
    # A bot's reason, by the key of its `Ground`.
    reasons: Mapping[str, str] = field(default_factory=dict)
    # What a move was for, as far as the table shows, by kind of event. The first that happened is told.
    purposes: Mapping[str, str] = field(default_factory=dict)
    # The words that vary with the rules.
    terms: Callable[[R], Mapping[str, str]] = lambda _: {}

    def moments_in(self, rules: R, events: Events) -> list[str]:
        names = (self.moments[event.kind] for event in events if event.kind in self.moments)
        return [name.format_map(self.terms(rules)) for name in dict.fromkeys(names)]

    def reason(self, advice: Advice, who: str) -> str:
        """It may name any card in the bot's hand. A user's own bot is quoted."""
        told = [self.reasons[key].format(who=who, **facts) for key, facts in grounds_of(advice)]
        return " ".join(told) or OWN_WORDS.format(who=who, words=advice.explanation)

    def purpose(self, rules: R, events: Events, who: str) -> str:
        """For hidden hands. It is not given the advice, since even the choice of one reason tells of a hand."""
        kinds = {event.kind for event in events}
        template = next((words for kind, words in self.purposes.items() if kind in kinds), IN_THE_HAND)
        return template.format(who=who, **self.terms(rules))
