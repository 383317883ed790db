"""Any input gives a value or an InputError, and what is written reads back the same."""

import json

from hypothesis import example, given
from hypothesis import strategies as st

from kingswidget.app.shell.link import read_link, write_link
from kingswidget.companion.form import form, judge
from kingswidget.companion.pad import Pad
from kingswidget.companion.pad_files import pad_from_bytes, pad_to_bytes, pad_to_csv
from kingswidget.companion.rule_files import rules_from_text, rules_to_text, stated_in_link
from kingswidget.engine.rules import house_rules
from kingswidget.engine.spec import presets
from kingswidget.engine.typed import read_number
from kingswidget.words import ENGLISH
from tests.engine.strategies import phrases, rule_sets, spoilt, texts, value_or_refusal
from tests.files import SAMPLES

PAD = json.loads((SAMPLES / "score-pad-2.json").read_bytes())
VALUES = (
    "3",
    "1,500",
    "50, 90",
    "[50]",
    "[[5]]",
    "{a=1}",
    "true",
    "usual",
    "unlimited",
    '"end"',
    "1e3",
    "0x10",
    "1979-05-27",
)

preset_names = st.sampled_from(list(presets()))
values = st.sampled_from(VALUES) | phrases(*VALUES, between="")


def rules_from_link(preset, text):
    return stated_in_link(preset, text).rules


def settings_for(preset):
    names = st.sampled_from(list(house_rules(presets()[preset].rules())))
    return st.tuples(st.just(preset), st.lists(st.tuples(names | names | texts, values), max_size=3))


@given(preset_names.flatmap(settings_for))
@example(("kings", [("target", "9" * 5000)]))
@example(("kings", [("target", "0x" + "f" * 5000)]))
@example(("canasta", [("opening_minimums", "[" * 5000)]))
def test_any_house_rules_in_a_file_a_link_or_the_form(typed):
    preset, pairs = typed
    for rules in (
        value_or_refusal(rules_from_text, "\n".join(map(" = ".join, [("game", preset), *pairs]))),
        value_or_refusal(rules_from_link, preset, ",".join(map(":".join, pairs))),
        judge(presets()[preset].rules(), dict(pairs)).rules,
    ):
        assert rules is None or rules_from_text(rules_to_text(rules)) == rules


@given(texts | phrases("game", "kings", "=", "\n", "format"))
def test_any_text_as_a_file_or_a_link(text):
    for rules in value_or_refusal(rules_from_text, text), value_or_refusal(rules_from_link, text, text):
        assert rules is None or rules.preset in presets()


@given(rule_sets())
def test_house_rules_read_back(rules):
    for again in (
        rules_from_text(rules_to_text(rules)),
        read_link(write_link(rules)).rules,
        judge(presets()[rules.preset].rules(), {field.name: field.value for field in form(rules)}).rules,
    ):
        assert (again, again.preset) == (rules, rules.preset)


@given(st.integers(-(10**17), 10**17), st.sampled_from(["{}", " {:,} ", "{:+}"]))
def test_a_typed_number_reads_back(number, style):
    assert read_number(style.format(number)) == number


@given(phrases("1", "000", ",", "-", " ", between=""))
def test_other_text_is_a_number_or_comes_back_as_it_was(text):
    read = read_number(text)
    assert read == text or str(abs(read)) == ("".join(filter(str.isdigit, text)).lstrip("0") or "0")


@given(spoilt(PAD))
def test_any_pad(saved):
    if pad := value_or_refusal(pad_from_bytes, json.dumps(saved).encode(), "pad"):
        assert pad_to_bytes(pad_from_bytes(pad_to_bytes(pad), "pad")) == pad_to_bytes(pad)
        assert pad_to_csv(pad, ENGLISH)


@given(rule_sets(), texts, st.data())
def test_a_pad_reads_back(rules, name, data):
    pad = Pad(rules)
    value_or_refusal(pad.rename, [name])
    counters = st.sampled_from([counter.id for counter in pad.counters])
    counts = st.tuples(st.integers(0, rules.sides - 1), counters, st.integers(0, 4) | texts)
    for round_counts in data.draw(st.lists(st.lists(counts, max_size=4), max_size=3)):
        value_or_refusal(pad.record)
        for count in round_counts:
            value_or_refusal(pad.enter, *count)
    again = pad_from_bytes(pad_to_bytes(pad), "pad")
    assert (again.rules, again.names, again.rounds, again.draft) == (rules, pad.names, pad.rounds, pad.draft)
