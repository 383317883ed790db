"""What is public stays as it is. Add lines to tests/public.txt; a line that has to change is a broken promise."""

import inspect
from dataclasses import fields, is_dataclass
from pathlib import Path

import kingswidget as kw
from kingswidget.engine.spec import presets

PROMISED = set(Path(__file__).with_name("public.txt").read_text(encoding="utf-8").splitlines())


def parameters(name, function):
    """A line for each parameter, so that adding an optional one breaks none."""
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if each.name.startswith("_"):
            continue
        where = f"argument {place}" if each.kind == each.POSITIONAL_OR_KEYWORD else each.kind.description
        yield f"{name}: {where} {each.name}" + ("" if each.default is each.empty else f"={each.default!r}")


def members(name, kind):
    if is_dataclass(kind):
        yield from (f"{name}.{field.name}" for field in fields(kind) if not field.name.startswith("_"))
    for owner in (each for each in kind.__mro__ if each.__module__.startswith("kingswidget")):
        for member in (each for each in vars(owner) if not each.startswith("_")):
            yield f"{name}.{member}"
            if inspect.isroutine(found := getattr(kind, member)) and callable(found):
                yield from parameters(f"{name}.{member}", found)


def surface():
    # These are handed out, and never built by a user.
    handed_out = {"BotError", "Explanation", "IllegalMoveError", "Move", "Rule", "Step", "View"}
    for name in kw.__all__:
        yield name
        if name not in handed_out:
            yield from parameters(name, getattr(kw, name))
        if inspect.isclass(getattr(kw, name)):
            yield from members(name, getattr(kw, name))
    for name, preset in presets().items():
        rules = preset.rules()
        yield from members(f"{name} view", type(kw.Game(rules, 1).view(0)))
        yield from (f"{name} rule {rule.id}" for rule in rules.rulebook())
        yield from (f"{name} lesson {lesson.id}" for lesson in kw.course(rules))


def test_every_promise_is_kept():
    assert PROMISED - set(surface()) == set()


def test_nothing_becomes_public_by_accident():
    assert set(surface()) - PROMISED == set()
