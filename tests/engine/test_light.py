from dataclasses import dataclass, field, replace

import pytest

from kingswidget.engine.light import light_dataclass


@pytest.mark.parametrize("decorate", [dataclass, light_dataclass])
def test_a_light_dataclass_compares_and_prints_as_any_other(decorate):
    @decorate
    class Pile:
        cards: tuple
        note: str = field(default="", compare=False, repr=False)

    @decorate(kw_only=True)
    class Corner(Pile):
        size: int = 0

    assert Pile(("KS",)) == Pile(("KS",), "a note") != Pile(())
    assert Pile(()) != Corner(()) != replace(Corner(()), size=1)
    assert repr(Corner((), "a note", size=2)).endswith(".Corner(cards=(), size=2)")
    with pytest.raises(TypeError):
        hash(Pile(()))
