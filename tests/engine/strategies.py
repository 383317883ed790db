"""Inputs for the parsers: sound ones, and sound ones with one part spoilt, which get further in than noise does."""

from contextlib import suppress
from dataclasses import replace

from hypothesis import strategies as st

from kingswidget.engine.errors import InputError
from kingswidget.engine.rules import house_rules
from kingswidget.engine.spec import presets
from kingswidget.engine.values import NumberList, OneOf, Sentences

# Listed, as it takes Hypothesis seconds to index the whole of Unicode.
LETTERS = "aAkKsStTnN0123579 \t\n\r,:;=/-_.+#\"'[]{}\\%♠♥\ufe0f\ufeff\u201c\u2028\xa0−ëßİ²٣\U0001f0a1\x00\x7f\ud800"
texts = st.text(st.sampled_from(LETTERS), max_size=12)
_leaves = (
    st.sampled_from([None, True, False, 0, -1, 1, 2, 7, 10**6, 10**30, 1.0, float("nan"), "", "KS", "yes"]) | texts
)
junk = st.recursive(
    _leaves, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=2), max_leaves=5
)


def phrases(*words, between=" "):
    return st.lists(st.sampled_from(words) | texts, max_size=8).map(between.join)


def value_or_refusal(read, *arguments):
    """None if the input was refused. Any error but an InputError is the failure that these tests look for."""
    try:
        return read(*arguments)
    except InputError as error:
        message = str(error)
    # It has to be printed, or sent to a browser.
    assert message.encode()
    return None


@st.composite
def spoilt(draw, sound):
    """Some JSON with one part, at any depth, replaced, dropped, or changed for another part."""
    if not isinstance(sound, dict | list) or not sound or draw(st.integers(0, 7)) == 7:
        return draw(junk)
    keys = st.sampled_from(list(sound) if isinstance(sound, dict) else range(len(sound)))
    changed, key = sound.copy(), draw(keys)
    match draw(st.integers(0, 5)):
        case 4:
            del changed[key]
        case 5:
            changed[key] = sound[draw(keys)]
        case _:
            changed[key] = draw(spoilt(sound[key]))
    return changed


def _allowed(values):
    if isinstance(values, OneOf):
        return st.sampled_from(values.offered)
    if isinstance(values, Sentences):
        return st.lists(st.text(st.characters(exclude_categories=("Cc", "Cs")), max_size=20), max_size=2)
    numbers = st.integers(values.low, values.high)
    if isinstance(values, NumberList):
        return st.lists(numbers, max_size=4, unique=True).map(sorted)
    others = [*values.words, *[None] * bool(values.usual)]
    return numbers | st.sampled_from(others) if others else numbers


@st.composite
def rule_sets(draw):
    rules = presets()[draw(st.sampled_from(list(presets())))].rules()
    declared = house_rules(rules)
    for name in draw(st.lists(st.sampled_from(list(declared)), max_size=8)):
        # Each value is allowed by itself, but it may clash with another.
        with suppress(InputError):
            rules = replace(rules, **{name: draw(_allowed(declared[name].values))})
    return rules
