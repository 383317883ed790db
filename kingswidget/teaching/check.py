"""The five questions that close a course."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice

from kingswidget.engine.rules import RuleSet
from kingswidget.teaching import coach, words
from kingswidget.teaching.attempt import LEARNER
from kingswidget.teaching.chance import Chance
from kingswidget.teaching.course import depth
from kingswidget.teaching.lesson import Lesson, on_demand, task_of
from kingswidget.teaching.question import Question
from kingswidget.teaching.questions import is_allowed, turn_so_far
from kingswidget.teaching.suits import SWAPS
from kingswidget.teaching.syllabus import syllabus_of
from kingswidget.teaching.texts import FALSE, TRUE
from kingswidget.words import Words

QUESTIONS = 5
_YES_OR_NO, _OTHER = (TRUE, FALSE), ""
_KIND_OF: dict[Words, str] = {words.YES: TRUE, words.NO: FALSE, TRUE: TRUE, FALSE: FALSE}


def check(rules: RuleSet, seed: int, lessons: Sequence[Lesson] | None = None) -> tuple[Question, ...]:
    """The same seed sets the same questions for a whole class.

    With `lessons` they keep to what those teach, and there are fewer than five if those give too little to ask.
    """
    usual = tuple(syllabus_of(rules).check(rules, Chance(seed, "check")))
    if lessons is None:
        return usual
    taught, chance = {rule for lesson in lessons for rule in lesson.teaches}, Chance(seed, "check/chosen")
    stock = dict.fromkeys((*usual, *chance.mixed(_stock(rules, tuple(lessons)))))
    return tuple(islice(_drawn([it for it in stock if _keeps_to(it, taught)], chance), QUESTIONS))


@lru_cache(maxsize=8)
def has_check(rules: RuleSet, lessons: tuple[Lesson, ...]) -> bool:
    return len(check(rules, 0, lessons)) == QUESTIONS


def _keeps_to(question: Question, taught: Collection[str]) -> bool:
    rules = question.rule, *(choice.broken for choice in question.choices)
    return all(rule.id in taught for rule in rules if rule)


def _drawn(stock: list[Question], chance: Chance) -> Iterator[Question]:
    """Draw a question on each rule before a second on any. Yes and no answers come at random, but never all alike."""
    heaps: dict[str, list[Question]] = {TRUE: [], FALSE: [], _OTHER: []}
    for question in stock:
        heaps[_answer_of(question)].append(question)
    # Allow only as many "no" answers as there are "yes" answers, or always guessing one of them would pay.
    room = dict.fromkeys(_YES_OR_NO, min(len(heaps[it]) for it in _YES_OR_NO)) | {_OTHER: len(heaps[_OTHER])}
    rules, asked = chance.mixed(dict.fromkeys(question.rule for question in stock)), list[Question]()

    def due(question: Question) -> tuple[int, int]:
        return sum(it.rule == question.rule for it in asked), rules.index(question.rule)

    while next_of := {kind: min(heaps[kind], key=due) for kind in heaps if room[kind]}:
        tossed = [kind for kind in _YES_OR_NO if kind in next_of]
        if len(asked) == QUESTIONS - 1:
            tossed = [kind for kind in tossed if {kind} != set(map(_answer_of, asked))] or tossed
        other_first = _OTHER in next_of and all(due(next_of[_OTHER]) <= due(next_of[kind]) for kind in tossed)
        kind = _OTHER if other_first else chance.pick(tossed)
        asked.append(question := next_of[kind])
        heaps[kind].remove(question)
        room[kind] -= 1
        mix = question.any_order and kind == _OTHER
        yield replace(question, choices=tuple(chance.mixed(question.choices))) if mix else question


def _answer_of(question: Question) -> str:
    kinds = [_KIND_OF.get(choice.text, _OTHER) for choice in question.choices]
    return kinds[question.answer] if set(kinds) == set(_YES_OR_NO) else _OTHER


@lru_cache(maxsize=8)
def _stock(rules: RuleSet, lessons: tuple[Lesson, ...]) -> tuple[Question, ...]:
    """Gather questions from these lessons and from our own course. Ours on the same rules come in other suits too."""
    taught = {rule for lesson in lessons for rule in lesson.teaches}
    ours = [lesson for lesson in depth(rules) if taught.issuperset(lesson.teaches)]
    recast = [on_demand(rules, task_of(it).plan, suits) for it in ours for suits in SWAPS]
    found = [
        *chain(*map(_own_questions, [*lessons, *ours])),
        *chain(*map(_on_moves, [*lessons, *depth(rules), *recast])),
    ]
    return tuple(dict.fromkeys(found))


def _own_questions(lesson: Lesson) -> Iterator[Question]:
    game = lesson.start()
    for moves in (), lesson.solution:
        for move in moves:
            game.play(move)
        yield from filter(None, [coach.question(lesson, game)])


def _on_moves(lesson: Lesson) -> Iterator[Question]:
    """Ask "Is it allowed?" about the solution's last move, and about the lesson's typical mistake."""
    for *first, last in filter(None, (lesson.solution, task_of(lesson).wrong)):
        game = lesson.start()
        for move in first:
            game.play(move)
        if game.turn == LEARNER and game.phase != "scored" and (last != "draw" or turn_so_far(game)):
            yield is_allowed(game, last)
