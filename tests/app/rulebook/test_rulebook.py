"""The rule book's pictures and its search."""

import json
import re

import pytest

import kingswidget as kw
from kingswidget.app.rulebook.search import matching
from kingswidget.engine.rules import words_of
from kingswidget.engine.spec import presets
from kingswidget.words import language_named, msg
from tests.app.client import Client, visit, words_in
from tests.app.common import KINGS


def test_the_rule_book_finds_a_rule():
    ada = Client(kw.RuleBook(KINGS))
    ada.write("find", " ACES low")
    assert [words_in(entry["items"][0]) for entry in ada.scene["items"][1:]] == ["Aces are low"]


@pytest.mark.parametrize("typed", ["comodín", "COMODIN", "¿Qué es un comodin?", "mono"])
def test_the_search_is_in_the_readers_language_and_ignores_accents(typed):
    texts = {rule.id: words_of(rule) for rule in kw.Canasta().rulebook()}
    found = matching(typed, texts, language_named("es"))
    assert "wild-cards" in found
    assert "discard" not in found


@pytest.mark.parametrize("code", ["en", "es"])
@pytest.mark.parametrize("typed", ["5000", "5,000", "5.000", "5 000"])
def test_a_number_is_found_however_its_thousands_are_marked(code, typed):
    texts = {"far": msg("Reach {n}.", n=5000), "near": msg("Reach {n}.", n=500), "five": msg("Reach {n}.", n=5)}
    assert matching(typed, texts, language_named(code)) == ["far"]
    assert matching("5100", texts, language_named(code)) == []


@pytest.mark.parametrize(("code", "typed"), [("en", "red 3"), ("en", "red 3s"), ("es", "3 rojo")])
def test_a_rank_is_found_by_its_figure(code, typed):
    texts = {rule.id: words_of(rule) for rule in kw.Canasta().rulebook()}
    assert "red-three" in matching(typed, texts, language_named(code))


def test_a_plural_finds_its_singular_but_no_longer_word():
    texts = {"one": "Un as o un comodín.", "two": "Dos ases, dos comodines.", "neither": "Así es tu asiento."}
    for typed in "comodines", "ases":
        assert matching(typed, texts, language_named("es")) == ["one", "two"]


@pytest.mark.parametrize("name", presets())
def test_the_rule_book_pictures_every_rule_kept_and_broken(name):
    scene = visit(f"?game={name}&mode=rules").scene
    for rule, entry in zip(presets()[name].rules().rulebook(), scene["items"][1:], strict=False):
        title, _, *examples = entry["items"]
        assert ("Our ruling" in words_in(title)) == ("our ruling" in rule.text)
        assert title["items"][-1]["words"] == str(rule)
        cases = examples[-1]["items"]
        assert [words_in(case).split()[0] for case in cases] in (["✓", "✕"], ["For"])
        boxes = [box for row in examples for case in row["items"] for box in case["items"]]
        pictures = [re.findall(r'"cards": \[.*?]', json.dumps(box)) for box in boxes if box.get("style") == "sketch"]
        assert pictures, rule.id
        assert len(pictures) == 1 or pictures[0] != pictures[1], rule.id
    assert "Card words" in words_in(scene)


@pytest.mark.parametrize("typed", ["color", "Colors", "colur", " COLOUR? ", "swich colors"])
def test_the_rule_book_finds_other_spellings_and_near_misses(typed):
    ada = visit("?game=kings&mode=rules")
    everything = len(ada.scene["items"])
    ada.write("find", typed)
    assert "Switch colours" in words_in(ada.scene)
    assert len(ada.scene["items"]) < everything / 2


@pytest.mark.parametrize(
    ("game", "typed", "titles"),
    [
        ("canasta", "how do I win", {"Highest score wins"}),
        ("kings", "How do I win?", {"Play all your cards", "Lowest score wins"}),
        ("canasta", "pick up", {"Take the whole pile", "Draw"}),
        ("hand-knee-foot", "pick up", {"Take the whole pile", "The foot"}),
        ("canasta", "throw away", {"Discard"}),
        ("canasta", "partner go out", {"After going out"}),
        ("classic-canasta", "partner go out", {"Asking your partner"}),
        ("canasta", "points", {"What cards are worth", "The score"}),
    ],
)
def test_the_rule_book_takes_everyday_words(game, typed, titles):
    ada = visit(f"?game={game}&mode=rules")
    ada.write("find", typed)
    found = {words_in(item["items"][0]["items"][0]) for item in ada.scene["items"][1:] if "items" in item["items"][0]}
    assert titles <= found
    assert "The pile starts" not in found


def test_the_rule_book_says_when_only_the_glossary_has_a_word():
    ada = visit("?game=kings&mode=rules")
    ada.write("find", "crown")
    said, terms = map(words_in, ada.scene["items"][1:])
    assert said == "No rule has “crown”. The card words below do."
    assert ("Corner" in terms, "Stock" in terms) == (True, False)


def test_the_rule_book_says_when_it_finds_nothing():
    ada = visit("?game=kings&mode=rules")
    ada.write("find", "{zebra}")
    assert ada.scene["announce"] == words_in(ada.scene["items"][1])
    assert ada.scene["announce"].startswith("No rule has “{zebra}”.")


@pytest.mark.parametrize(
    ("game", "title", "why"),
    [
        ("kings", "Draw first", "Not drawn yet"),
        ("kings", "Your turn", "Your hand"),
        ("canasta", "Your turn", "Not drawn yet"),
    ],
)
def test_where_the_cards_of_a_refused_play_would_fit_the_picture_shows_what_is_wrong(game, title, why):
    entries = visit(f"?game={game}&mode=rules").scene["items"]
    (entry,) = [each for each in entries if words_in(each["items"][0]).startswith(title)]
    _, refused = entry["items"][-1]["items"]
    assert why in words_in(refused["items"][1])


@pytest.mark.parametrize("name", presets())
@pytest.mark.parametrize("place", ["menu", "rules", "house"])
def test_canasta_says_that_modern_american_is_not_played_here(name, place):
    scene = visit(f"?game={name}#{place}").scene
    said = f"{scene['lead']} {words_in(scene['items']) if place == 'menu' else ''}"
    assert ("Modern American Canasta" in said) == ("canasta" in name)


@pytest.mark.parametrize("typed", ["Modern American", "american canasta", "talon", "special hands", "league", "8,500"])
def test_a_club_players_search_finds_that_their_game_is_not_played_here(typed):
    ada = visit("?game=classic-canasta&mode=rules")
    ada.write("find", typed)
    assert "not played here" in words_in(ada.scene["items"])
