"""The scenes that are drawn ahead. tests/browser/test_site.py shows them."""

import json

import pytest

from kingswidget.engine.spec import presets
from kingswidget.site.previews import previews, scene_at
from kingswidget.words import ENGLISH, language_named
from tests.app.client import words_in


def opening(query=""):
    return json.dumps([query, "", ""])


USUAL = previews(opening(), ENGLISH)


def reached(found, address, *keys):
    preview = found["drawn"][found["opens"][address]]
    for key in keys:
        preview = found["drawn"][preview["leads"][key]]
    return preview


@pytest.mark.parametrize("name", presets())
@pytest.mark.parametrize("keys", [(), ("open/more",), ("open/more", "close"), ("go/learn",), ("go/learn", "close")])
def test_each_menu_and_quick_start_is_what_the_same_taps_give(name, keys):
    assert reached(USUAL, f"?game={name}", *keys)["scene"] == scene_at(opening(), f"?game={name}", *keys)


def test_no_way_leads_to_a_scene_that_earlier_taps_would_have_changed():
    assert "go/home" in reached(USUAL, "?game=canasta")["leads"]
    assert "go/home" not in reached(USUAL, "?game=classic-canasta")["leads"]


def test_a_site_with_house_rules_draws_by_them():
    found = previews(opening("?game=kings&rules=hand_size:5"), ENGLISH)
    for address in "", "?game=kings":
        assert "Your house rules are on." in words_in(reached(found, address)["scene"])


@pytest.mark.parametrize("query", ["?game=kings&mode=play", "?game=kings&mode=score", "?game=kings&lesson=make-room"])
def test_a_site_that_opens_on_anything_else_waits_for_python(query):
    assert "" not in previews(opening(query), ENGLISH)["opens"]


def test_another_language_has_the_same_places_and_brings_the_front_ends_words():
    spanish = previews(opening("?lang=en"), language_named("es"))
    assert (spanish["opens"], USUAL["words"], spanish["words"]["reload"]) == (USUAL["opens"], None, "Recargar")
    assert {each["scene"]["language"] for each in spanish["drawn"]} == {"es"}
