"""How well somebody can do who never looks at the cards.

`python -m tests.teaching.guessing` prints the best blind strategy for each question of each check, and for the lessons.
"""

import re
from collections import Counter
from statistics import fmean

import kingswidget as kw
from kingswidget.teaching.check import check
from tests.teaching.learners import questions_in

GAMES = {
    "kings": kw.KingsInTheCorner(),
    "kings-4": kw.KingsInTheCorner(players=4),
    "family": kw.Canasta(),
    "classic": kw.Canasta.classic(),
    "hkf": kw.HandKneeFoot(),
}


def _ranked(name, values):
    yield f"least {name}", [value == min(values) for value in values]
    yield f"most {name}", [value == max(values) for value in values]
    yield f"middle {name}", [min(values) < value < max(values) for value in values]


def _favoured(texts):
    """Each blind strategy, and the choices among which it picks."""
    yield from _ranked("place", range(len(texts)))
    yield "second place", [place == 1 for place in range(len(texts))]
    yield from _ranked("length", list(map(len, texts)))
    words = [set(re.findall(r"[\w-]+", text.lower())) for text in texts]
    yield from _ranked("likeness", [sum(len(own & other) for other in words if other is not own) for own in words])
    for word in set().union(*words):
        yield f"the word {word!r}", [word in own for own in words]
    for text in texts:
        yield f"the text {text!r}", [text == other for other in texts]
    if all(re.fullmatch(r"-?[\d,]+", text) for text in texts):
        numbers = [int(text.replace(",", "")) for text in texts]
        yield from _ranked("number", numbers)
        yield from _ranked("gap", [min(abs(it - other) for other in numbers if other != it) for it in numbers])


def chance(questions):
    return fmean(1 / len(question.choices) for question in questions)


def best_guess(questions):
    """The share that the best strategy, or its opposite, gets right, and its name."""
    gains = Counter()
    for question in questions:
        for name, picks in _favoured([str(choice.text) for choice in question.choices]):
            for how, among in ("pick", picks), ("shun", [not it for it in picks]):
                if any(among):
                    gains[f"{how} {name}"] += among[question.answer] / sum(among) - 1 / len(among)
    ((name, gain),) = gains.most_common(1)
    return chance(questions) + gain / len(questions), name


def chosen_lessons(rules):
    lessons = kw.course(rules)
    return {"first 3": lessons[:3], "first 12": lessons[:12], "last 8": lessons[-8:]}


def lesson_questions(rules):
    return [question for lesson in kw.course(rules) for question in questions_in(lesson)]


def main(seeds=400):
    def report(label, questions):
        share, name = best_guess(questions)
        print(f"{label:28} {len(questions):4} asked, chance {chance(questions):.0%}, best {share:.0%}: {name}")

    for game, rules in GAMES.items():
        for label, lessons in {"check": None, **chosen_lessons(rules)}.items():
            papers = [check(rules, seed, lessons) for seed in range(seeds)]
            for number, questions in enumerate(zip(*papers, strict=True), 1):
                report(f"{game}, {label}, {number}", questions)
        report(f"{game}, lessons", lesson_questions(rules))


if __name__ == "__main__":
    main()
