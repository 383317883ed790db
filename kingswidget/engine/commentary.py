"""What somebody who watches a game is told besides the narration: which moves matter, and why a bot made one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from kingswidget.engine.moves import Advice, Events, grounds_of
from kingswidget.engine.rules import RuleSet, words_of
from kingswidget.words import Message, Words, joined, msg

OWN_WORDS = msg("{who} said: “{words}”")
IN_THE_HAND = msg("The reason lies in cards that you cannot see.")

R = TypeVar("R", bound=RuleSet)


@dataclass(frozen=True, kw_only=True)
class Commentary(Generic[R]):
    """Its sentences are in the past tense, as narration is. Each is given the part `who`."""

    # The name of each kind of event that makes a key moment.
    moments: Mapping[str, Message] = field(default_factory=dict)
    # A bot's reason, by the key of its `Ground`.
    reasons: Mapping[str, Message] = field(default_factory=dict)
    # What a move was for, as far as the table shows, by kind of event. The first that happened is told.
    purposes: Mapping[str, Message] = field(default_factory=dict)
    # The parts that vary with the rules.
    terms: Callable[[R], Mapping[str, object]] = lambda _: {}

    def moments_in(self, rules: R, events: Events) -> list[Words]:
        names = (self.moments[event.kind] for event in events if event.kind in self.moments)
        return [name(**self.terms(rules)) for name in dict.fromkeys(names)]

    def reason(self, advice: Advice, who: Words) -> Words:
        """It may name any card in the bot's hand. A user's own bot is quoted."""
        told = [self.reasons[key](who=who, **facts) for key, facts in grounds_of(advice)]
        return joined(" ", told) or OWN_WORDS(who=who, words=words_of(advice.explanation))

    def purpose(self, rules: R, events: Events, who: Words) -> Words:
        """For hidden hands. It is not given the advice, since even the choice of one reason tells of a hand."""
        kinds = {event.kind for event in events}
        template = next((words for kind, words in self.purposes.items() if kind in kinds), IN_THE_HAND)
        return template(who=who, **self.terms(rules))
