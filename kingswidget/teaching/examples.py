"""An allowed and a refused example of each rule. The engine judges both, and supplies the words."""

from dataclasses import dataclass, field

from kingswidget.engine.cards import Heap
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.moves import Move
from kingswidget.engine.rules import Rule, RuleSet, words_of
from kingswidget.engine.scores import Line
from kingswidget.engine.spec import spec_of
from kingswidget.teaching import words
from kingswidget.teaching.attempt import LEARNER
from kingswidget.teaching.question import Choice, Question
from kingswidget.teaching.syllabus import Moves, Source, syllabus_of
from kingswidget.words import Words, ended, joined


@dataclass(frozen=True)
class Example:
    """A move or a claim (`caption`), and what the engine says of it (`text`). A claim has no `move`."""

    caption: Words
    text: Words
    # This is `text` without its sums and without any repeat of the rule's wording. It may be empty.
    remark: Words
    move: Move | None
    # The cards to mark.
    cards: Heap
    _game: Game = field(repr=False, compare=False)
    working: tuple[Line, ...] = ()

    def game(self) -> Game:
        """The table to picture, before the move."""
        return self._game.copy()


def examples(rules: RuleSet) -> dict[str, tuple[Example, Example]]:
    """The allowed and the refused example by rule id, in the order of the rule book.

    A game with no course has none. Otherwise a rule has none only if the house rules put it out of reach, as when
    the decks hold too few cards to go out.
    """
    sources = syllabus_of(rules).examples(rules) if spec_of(rules).course else {}
    return {rule.id: _pair(rules, rule, sources[rule.id]) for rule in rules.rulebook() if rule.id in sources}


def _pair(rules: RuleSet, rule: Rule, source: Source) -> tuple[Example, Example]:
    if isinstance(source, Moves):
        game = Game.from_position(rules, source.position)
        allowed, refused = map(record_of(game).read, (source.allowed, source.refused))
        return _allowed(game, allowed), _refused(game, refused, rule)
    right, wrong, *_ = sorted(source.choices, key=lambda choice: not choice.right)
    return _claim(source, right), _claim(source, wrong)


def _claim(question: Question, choice: Choice) -> Example:
    caption = joined(" ", [question.prompt, choice.text if choice.is_sentence else ended(choice.text)])
    return Example(caption, choice.reason, choice.remark, None, question.cards, question.game, choice.working)


def _allowed(game: Game, move: Move) -> Example:
    told = game.copy().play(move).narrate(LEARNER, words.names(game.rules.players))
    text = joined(" ", map(words_of, told))
    return Example(_caption(game, move), text, text, move, told[0].cards, game)


def _refused(game: Game, move: Move, rule: Rule) -> Example:
    refusal = game.why_not(move)
    if refusal is None or refusal.rule != rule:
        raise ValueError(f"The example {move!r} does not break the rule {rule.id!r}.")
    return Example(_caption(game, move), words_of(refusal), words_of(refusal), move, refusal.cards, game)


def _caption(game: Game, move: Move) -> Words:
    return syllabus_of(game.rules).describe(record_of(game).position, move)
