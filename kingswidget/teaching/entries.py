"""A teacher's lesson, as the keys of a course file or the arguments of `Lesson`, and the plan that it comes to."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any, get_args

from kingswidget.engine import nouns
from kingswidget.engine.errors import InputError, list_of, native, one_of, shown, unknown, whole_number
from kingswidget.engine.former_rules import for_a_lesson
from kingswidget.engine.game import Game
from kingswidget.engine.record import LARGEST_SEED
from kingswidget.engine.rules import RuleSet, rules_by_id
from kingswidget.engine.toml_sections import MOST_UNREAD
from kingswidget.teaching.asked import (
    JUDGED,
    asked,
    asks_a_number,
    read_choices,
    right_choice,
    right_number,
    substance_of,
)
from kingswidget.teaching.chance import teaching_seed
from kingswidget.teaching.flaws import cards_at_fault, goals_at_fault
from kingswidget.teaching.numbers import number_as_text
from kingswidget.teaching.plan import Flaw, Guidance, LessonError, Plan, blaming, noting
from kingswidget.teaching.proof import Budget, prove
from kingswidget.teaching.task import QUESTION_MARK, Task
from kingswidget.teaching.texts import as_number, read_text, read_texts, read_title
from kingswidget.teaching.words import spelt_out
from kingswidget.words import Words, listed, msg

LONGEST_ID = 60
NO_NAME, NO_STAGE = "lesson", msg("Lessons")
OUT_OF_STAGES = "Lessons"
"""A file gives this as the stage of a lesson that has none, to end the stage before it."""

MISSING = {
    "title": msg('It has no title. Add one, such as: title = "Two in a row"'),
    "say": msg('It does not tell the pupil what to do. Add that, such as: say = "Play both of your cards."'),
    "position": msg("It has no position. Add the cards that it starts with."),
    "goal": msg(
        'It has no goal. Add one, such as: goal = "go out". '
        "A question needs ask instead, and something to watch needs steps."
    ),
    "ask": msg('It has no question. Add one, such as: ask = "Which card fits?"'),
    "answer": msg("The question has no answer. Add answer, with one of the choices or with a number."),
}
CLASH = msg("It has both {keys}, which belong to different kinds of lesson. Keep one, or make two lessons.")
NOT_A_STEP = msg(
    "Step {number} needs a move. Write it like this: {example}",
    example='{ move = "draw", say = "Each turn starts so." }',
)
NOT_A_POSITION = msg(
    "position must give the cards by place, such as {example}, not {given}.", example='{ hands = ["9H 8C", "4C"] }'
)
NO_ID = msg("An id needs a letter or a digit, such as two-in-a-row.")
OTHER_PLAYERS = msg(
    "It has {hands, plural, one {# hand} other {# hands}}, but {players, plural, one {# player} other {# players}}. "
    "Give one hand for each player, or change players."
)

_NEEDS = {
    "goal": ("say", "position"),
    "solution": ("goal",),
    "steps": ("position",),
    **dict.fromkeys(JUDGED, ("position",)),
}
_ONE_AT_MOST = (
    ("goal", "steps"),
    ("solution", "steps"),
    ("steps", "choices", "tolerance", *JUDGED),
    ("answer", "moves", "catch"),
    ("steps", "answer"),
)


def slug(text: str) -> str:
    """Turn text into an id that is safe in a URL."""
    bare = unicodedata.normalize("NFKD", text.lower()).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", bare))[:LONGEST_ID].strip("-")


def stage_named(written: str) -> Words:
    return NO_STAGE if written in ("", OUT_OF_STAGES) else written


def _id(key: str, value: object) -> str:
    if found := slug(read_text(key, value)):
        return found
    raise InputError(NO_ID)


def written_id(entry: Mapping[str, object]) -> str:
    """The id that an entry gives itself, if it gives one that can be read."""
    with suppress(InputError):
        return _id("id", entry.get("id"))
    return ""


def _position(_: str, value: object) -> Mapping[str, Any]:
    if isinstance(value, Game):
        return value.position()
    if not isinstance(value, Mapping):
        raise InputError(NOT_A_POSITION(given=shown(value)))
    return value


def _steps(key: str, value: object) -> list[dict[str, str]]:
    steps = []
    for number, step in enumerate(list_of(key, value), 1):
        given = step if isinstance(step, Mapping) else {"move": step}
        for name in given.keys() - {"move", "say"}:
            raise unknown(nouns.STEP_KEY, name, ("move", "say"))
        if len(read_texts("move", given.get("move", ""))) != 1:
            raise InputError(NOT_A_STEP(number=number))
        steps.append({name: text for name in ("move", "say") if (text := read_text(name, given.get(name, "")))})
    return steps


# The keys are in the order in which a course file is written.
_READERS: dict[str, Callable[[str, Any], Any]] = {
    "id": _id,
    "stage": read_title,
    "title": read_title,
    "say": read_text,
    "players": lambda key, value: whole_number(key, as_number(value), 1),
    "position": _position,
    "seed": lambda key, value: whole_number(key, as_number(value), -LARGEST_SEED, LARGEST_SEED),
    "ask": read_text,
    "choices": read_choices,
    "move": read_text,
    "moves": read_texts,
    "catch": read_texts,
    "answer": read_text,
    "tolerance": read_text,
    "because": read_text,
    "goal": lambda key, value: value if callable(value) else read_texts(key, value),
    "solution": read_texts,
    "steps": _steps,
    "guidance": lambda key, value: one_of(key, value, get_args(Guidance)),
    "success": read_text,
    "teaches": lambda key, value: " ".join(read_texts(key, value)).lower().replace(",", " ").split(),
}
KEYS = tuple(_READERS)


def _tidied(given: Mapping[str, object]) -> tuple[dict[str, Any], list[Flaw]]:
    """Read each key that is not empty into its plain form. Return those, and the mistakes found."""
    strangers = (key for key in given if key not in KEYS)
    flaws = [Flaw(key, unknown(nouns.KEY, key, (*KEYS, "use")).words) for key in islice(strangers, MOST_UNREAD)]
    entry: dict[str, Any] = {}
    for key, read in _READERS.items():
        try:
            typed = given.get(key)
            if typed is not None and (key == "tolerance" or (key == "answer" and asks_a_number(entry | {key: typed}))):
                typed = number_as_text(key, typed)
            if (typed := native(typed)) not in (None, "") and (value := read(key, typed)) not in ("", []):
                entry[key] = value
        except InputError as error:
            flaws.append(Flaw(key, error.words))
    return entry, flaws or _misfits(entry)


def _misfits(entry: Mapping[str, Any]) -> list[Flaw]:
    for keys in _ONE_AT_MOST:
        if len(clash := [key for key in keys if key in entry]) > 1:
            return [Flaw(clash[1], CLASH(keys=listed(clash[:2])))]
    needed = ["title", *(need for key in entry for need in _NEEDS.get(key, ()))]
    if entry.keys().isdisjoint(JUDGED):
        if not entry.keys().isdisjoint(("ask", "choices", "answer", "tolerance", "because")):
            needed += ["ask", "answer"]
        elif "steps" not in entry:
            needed.append("goal")
    return [Flaw(key, MISSING[key]) for key in dict.fromkeys(needed) if key not in entry]


def _for_players(rules: RuleSet, entry: Mapping[str, Any]) -> RuleSet:
    with blaming("players"):
        rules = for_a_lesson(rules, entry.get("players", rules.players))
    hands = entry.get("position", {}).get("hands")
    if isinstance(hands, list | tuple) and len(hands) != rules.players:
        raise LessonError(Flaw("position", OTHER_PLAYERS(hands=len(hands), players=rules.players)))
    return rules


def _checked_rules(rules: RuleSet, ids: Sequence[str]) -> str:
    with blaming("teaches"):
        for rule_id in ids:
            if rule_id not in rules_by_id(rules):
                raise unknown(nouns.RULE, rule_id, rules_by_id(rules))
    return " ".join(ids)


def task_from(rules: RuleSet, given: Mapping[str, object], budget: Budget | None = None) -> Task:
    """Return the proved lesson, or raise a `LessonError` with every mistake that can be found so far."""
    entry, flaws = _tidied(given)
    try:
        if not flaws:
            return _proved(rules, entry, budget)
    except LessonError as error:
        flaws = list(error.flaws)
    raise LessonError(*dict.fromkeys([*flaws, *_each_alone(rules, entry, given)]))


def _filled(given: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in given.items() if native(value) not in (None, "")}


def _each_alone(rules: RuleSet, entry: Mapping[str, Any], given: Mapping[str, object]) -> list[Flaw]:
    """The mistakes in those keys that can be judged without the rest."""
    flaws = [] if callable(goal := entry.get("goal", [])) else list(goals_at_fault(rules, goal))
    with noting(flaws):
        _checked_rules(rules, entry.get("teaches", ()))
    with noting(flaws):
        if "choices" in entry and "answer" in entry:
            right_choice(entry)
        elif asks_a_number(entry) and given.keys() <= set(KEYS) and asks_a_number(_filled(given)):
            right_number(entry)
    with noting(flaws):
        if "position" in entry and ("players" in _filled(given)) == ("players" in entry):
            flaws += cards_at_fault(_for_players(rules, entry), entry["position"])
    return flaws


def _proved(rules: RuleSet, entry: dict[str, Any], budget: Budget | None) -> Task:
    rules, steps = _for_players(rules, entry), entry.get("steps", ())
    goal = entry.get("goal", ())
    plan = Plan(
        entry.get("id") or slug(entry["title"]) or NO_NAME,
        spelt_out(entry["title"]),
        # A question with no position shows no table, so any deal will do.
        entry["position"] if "position" in entry else Game(rules, teaching_seed(0)).position(),
        say=spelt_out(entry.get("say", "")),
        goal=goal if callable(goal) else ";".join(goal),
        solution=";".join(entry.get("solution") or [step["move"] for step in steps]),
        teaches=_checked_rules(rules, entry.get("teaches", ())),
        success=spelt_out(entry.get("success", "")),
        guidance=entry.get("guidance", "alone"),
        before=asked(entry),
        captions=[spelt_out(step.get("say", "")) for step in steps],
        seed=entry.get("seed", 0),
    )
    task = prove(rules, plan, budget=budget)
    question = plan.before and plan.before(task.opening.copy())
    if task.goal:
        entry["solution"] = list(task.solution)
        entry["goal"] = goal if callable(goal) else [part.wording for part in task.goal]
    # Results are filed under a digest of the cards, goal and right answer. It leaves out wording, so that rewording a
    # lesson keeps its results. A function is a new object each time that its cell runs, so all functions count as one.
    cards = task.opening.position() if "position" in entry else None
    aim = True if callable(goal) else entry.get("goal")
    substance = [cards, aim, task.kind == "watch" and task.solution, *substance_of(entry, question)]
    digest = QUESTION_MARK * bool(question) + hashlib.sha256(json.dumps(substance).encode()).hexdigest()[:8]
    return replace(
        task,
        say=task.say or (question.prompt if question else ""),
        stage=stage_named(entry.get("stage", "")),
        key=f"{plan.id}~{digest}",
        entry={key: entry[key] for key in KEYS if key in entry},
    )


def with_id(task: Task, name: str) -> Task:
    """Return the task under another id. The id plays no part in the proof, so the task is not proved again."""
    entry = {"id": name} | {key: value for key, value in (task.entry or {}).items() if key != "id"}
    key = name + task.key.removeprefix(task.plan.id)
    return replace(task, plan=replace(task.plan, id=name), key=key, entry=entry)
