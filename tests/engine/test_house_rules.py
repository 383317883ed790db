"""What follows from the declaration of a house rule."""

import pickle
from dataclasses import dataclass, replace

import pytest

import kingswidget as kw
from kingswidget.companion.form import form
from kingswidget.engine.rules import house_rules
from kingswidget.engine.spec import presets


def accepts(rules, **changes):
    try:
        return bool(replace(rules, **changes))
    except ValueError:
        return False


@pytest.mark.parametrize("preset", presets().values(), ids=presets())
def test_a_presets_player_counts_are_those_that_its_rules_accept(preset):
    assert preset.player_counts == tuple(number for number in range(20) if accepts(preset.rules(), players=number))


@pytest.mark.parametrize("preset", presets().values(), ids=presets())
def test_declarations_name_only_real_presets_and_settings(preset):
    rules = preset.rules()
    for name, declared in house_rules(rules).items():
        assert declared.presets.keys() <= presets().keys()
        assert all(accepts(rules, **{name: setting}) for setting in declared.common)


def test_the_form_goes_by_heading_then_by_place_and_shows_the_usual_number():
    fields = form(kw.Canasta(players=3))
    assert [field.name for field in fields[:5]] == ["players", "decks", "hand_size", "cards_drawn", "wild_limit"]
    assert (fields[2].value, fields[2].number, fields[-2].name, fields[-2].step) == ("usual", 13, "target", 500)
    assert fields[-1].name == "notes"


def test_a_subclass_with_defaults_of_its_own_is_checked_as_its_game_is():
    @dataclass(frozen=True, kw_only=True)
    class Ours(kw.KingsInTheCorner):
        target: int = 25
        host: str = "Gran"

    assert (Ours(draw=" End ").draw, accepts(Ours(), target=0)) == ("end", False)


def test_a_refusal_can_leave_a_worker_process():
    with pytest.raises(ValueError, match="hand_size") as raised:
        kw.KingsInTheCorner(hand_size="{oops}")
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (str(copy), copy.fields) == (str(raised.value), ("hand_size",))
