"""The Flesch-Kincaid grade of all that a learner reads, as the game really produces it.

Run `python -m tests.benchmarks.reading`. Each distinct sentence counts once, and sentences that differ only in their
cards or numbers count as one, so that no template outweighs the rest by being repeated.
"""

import itertools
import random
import re
from collections import defaultdict

import textstat

import kingswidget as kw
from kingswidget.engine.bots import LEVELS
from kingswidget.engine.definition import definition_of
from kingswidget.teaching import practice
from kingswidget.teaching.check import check
from kingswidget.teaching.coach import next_move
from kingswidget.teaching.examples import examples
from kingswidget.teaching.lesson import task_of
from tests.tables import ATTEMPTS, RULE_SETS, by_bot, play_out
from tests.teaching.learners import questions_in, reason_for_wrong_attempt, with_replies, words_of

MOVES_PER_RULE_SET = 80
_PARTICULARS = re.compile(r"\w+ of (spades|hearts|clubs|diamonds)|\b(red|black)( (ace|jack|queen|\d+))?|\d[\d,]*")

BY_GAME = defaultdict(list)
"""The rule sets of each preset, so that Family and Classic Canasta are graded apart."""
for _name, _rules in RULE_SETS.items():
    BY_GAME[_name.partition("-")[0]].append(_rules)


def learners_text(game):
    """The text of one game under all its tested house rules, by where the learner meets it."""
    parts = defaultdict(list)
    for seed, rules in enumerate(BY_GAME[game]):
        for part, texts in itertools.chain(_from_the_table(rules, seed), _from_teaching(rules, seed)):
            parts[part] += map(str, texts)
    return parts


def _from_the_table(rules, seed):
    yield "rule book", rules.rulebook()
    yield "glossary", [entry.meaning for entry in definition_of(rules).glossary(rules).values()]
    rng = random.Random(seed)
    for game in itertools.islice(play_out(kw.Game(rules, seed), seed), MOVES_PER_RULE_SET):
        refusals = [game.why_not(ATTEMPTS[type(rules)](game, rng)) for _ in range(3)]
        yield "refusals", [refusal.text for refusal in refusals if refusal]
        if game.phase != "over":
            yield "hints", [by_bot(game, level, rng).explanation.text for level in LEVELS]
    yield "narration", [line.text for step in game.history for line in step.narrate(0)]
    yield "lessons", [text for lesson in practice.review(game, 0) for text in (lesson.goal, task_of(lesson).success)]


def _from_teaching(rules, seed):
    puzzles = [practice.puzzle(rules, seed)] if practice.has_puzzles(rules) else []
    for lesson in [*kw.course(rules), *puzzles]:
        game = with_replies(lesson, lesson.start())
        yield "lessons", [lesson.goal, task_of(lesson).success]
        yield "refusals", [reason_for_wrong_attempt(lesson).text]
        yield "hints", [next_move(lesson, game).explanation.text]
        yield "questions", [text for asked in questions_in(lesson) for text in words_of(asked)]
    yield "questions", [text for asked in check(rules, seed) for text in words_of(asked)]
    yield "examples", [text for pair in examples(rules).values() for it in pair for text in (it.caption, it.text)]


def sentences(texts):
    every = (sentence for text in dict.fromkeys(texts) for sentence in re.split(r"(?<=[.!?]) ", text))
    # A label such as "Yes" is no sentence, and would only flatter the grade.
    return list({_PARTICULARS.sub("#", it): it for it in every if it.endswith((".", "!", "?"))}.values())


def grade(texts):
    return textstat.flesch_kincaid_grade(" ".join(sentences(texts)))


def main():
    for game in BY_GAME:
        parts = learners_text(game)
        for part, texts in {game: list(itertools.chain(*parts.values())), **parts}.items():
            label = part if part == game else f"  {part}"
            print(f"{label:<18} grade {grade(texts):4.1f} over {len(sentences(texts)):4} sentences")


if __name__ == "__main__":
    main()
