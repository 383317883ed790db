"""`Card`, `Cards`, the deck and a game's rows, as users meet them."""

import copy
import json
import pickle
import re
from base64 import b64decode
from html import unescape
from xml.etree import ElementTree

import numpy as np
import pytest

import kingswidget as kw
from tests.tables import by_bot

# `pickle.dumps(view.hand[:1])`, as release 0.1.0 wrote it.
RELEASED_PICKLE = (
    b"\x80\x04\x95g\x00\x00\x00\x00\x00\x00\x00\x8c\x18kingswidget.engine.cards\x94\x8c\x04Card\x94\x93\x94\x8c\x022"
    b"C\x94\x85\x94\x81\x94N}\x94(\x8c\x04name\x94\x8c\n2 of clubs\x94\x8c\x04rank\x94K\x02\x8c\x03red\x94\x89\x8c\x04"
    b"suit\x94\x8c\x01C\x94u\x86\x94b\x85\x94."
)


def picture_of(thing):
    """Its words for a screen reader, and the cards that it draws."""
    words, data = re.fullmatch('<img alt="(.*?)" .*base64,(.*)">', thing._repr_html_()).groups()
    uses = ElementTree.fromstring(b64decode(data)).findall("{*}use")
    return unescape(words), [use.get("href").removeprefix("#kw-") for use in uses]


@pytest.mark.parametrize("typed", ["10H", "10h", " th\r\n", "10 ♥️", "\ufeff10♡", np.str_("10H")])
def test_a_card_is_read_as_people_type_it(typed):
    card = kw.Card(typed)
    assert (card, card.rank, card.suit, card.red, card.name) == ("10H", 10, "H", True, "10 of hearts")


@pytest.mark.parametrize("given", ["9H 8C", "9h, 8♣", ["9h", "8C"], np.array(["9H", "8C"]), kw.Cards("9H 8C")])
def test_cards_are_read_from_text_or_from_a_list(given):
    assert [card.name for card in kw.Cards(given)] == ["9 of hearts", "8 of clubs"]


@pytest.mark.parametrize(
    ("kind", "given", "cause"),
    [
        (kw.Card, "1H", "no card called '1H'"),
        (kw.Card, "9H 8C", "use Cards"),
        (kw.Card, "queen of hearts", "such as 'QH' for the queen of hearts, not 'queen of hearts'"),
        (kw.Card, "", "is one card"),
        (kw.Card, 9, "as text"),
        (kw.Cards, "9H 8X", "no card called '8X'"),
        (kw.Cards, ["9H", None], "not None"),
        (kw.Cards, 52, "list of cards, not 52"),
    ],
)
def test_bad_input_names_its_cause(kind, given, cause):
    with pytest.raises(ValueError, match=cause):
        kind(given)


def test_a_card_cannot_be_changed():
    with pytest.raises(AttributeError, match="every game shares it"):
        kw.Card("AS").rank = 14
    assert kw.Card("AS").rank == 1


def test_cards_are_still_a_tuple_of_strings():
    cards, same = kw.Cards("9H JK ??"), ("9H", "JK", "??")
    for use in (tuple, hash, str, repr, json.dumps, " ".join, sorted, lambda it: it[1:] + it[:1], lambda it: it[-1]):
        assert use(cards) == use(same)
    assert (type(cards[:2]), type(cards[0])) == (kw.Cards, kw.Card)


def test_copies_and_pickles_are_the_same_cards():
    cards = kw.Cards("9H JK ??")
    for twin in (copy.copy(cards), copy.deepcopy(cards), pickle.loads(pickle.dumps(cards))):
        assert (type(twin), twin, twin[0].rank) == (kw.Cards, cards, 9)
    assert pickle.loads(RELEASED_PICKLE)[0] is kw.Card("2C")


def test_the_pictures_show_every_card_and_name_it():
    assert picture_of(kw.Card("QS")) == ("queen of spades", ["QS"])
    assert picture_of(kw.Cards("9H JK")) == ("9 of hearts, joker", ["9H", "JK"])
    assert picture_of(kw.Cards()) == ("no cards", [])
    deck = kw.HandKneeFoot().deck()
    assert picture_of(deck)[1] == list(deck)


def test_a_deck_is_sorted_and_follows_the_house_rules():
    assert kw.KingsInTheCorner().deck()[:5] == ("AS", "AH", "AC", "AD", "2S")
    assert kw.Canasta().deck()[-5:] == ("KD", "JK", "JK", "JK", "JK")
    assert len(kw.HandKneeFoot(decks=4).deck()) == 4 * 54


def test_every_heap_in_a_view_is_cards(eights):
    kings, plain = (kw.Game(rules, 1).view(0) for rules in (kw.KingsInTheCorner(), eights))
    melds = kw.Game.from_position(kw.Canasta(players=2), {"hands": ["4S", "4H"], "melds": [["5S 5H 5C"], []]}).view(0)
    heaps = [kings.hand, kings.unseen, *kings.piles.values(), plain.piles["discard"]]
    heaps += [melds.hand, melds.discard, melds.melds[0][0], *melds.red_threes]
    assert set(map(type, heaps)) == {kw.Cards}


def test_a_position_takes_cards_as_it_takes_text():
    position = {"hands": [kw.Cards("9H 2C"), "KS"], "piles": {"N": kw.Cards("10S")}}
    view = kw.Game.from_position(kw.KingsInTheCorner(), position).view(0)
    assert (view.hand, view.piles["N"]) == (("2C", "9H"), ("10S",))


def test_a_game_has_a_row_for_each_move():
    game = kw.Game(kw.KingsInTheCorner(), seed=7)
    assert game.rows() == []
    while game.view(0).round == 1:
        game.play(by_bot(game))
    rows = game.rows()
    assert rows[0] == {"number": 1, "round": 1, "seat": 0, "move": "draw", "text": "Player 1 drew a card."}
    assert [(row["number"], row["round"]) for row in rows[-2:]] == [(len(rows) - 1, 1), (len(rows), 2)]
    assert [(row["seat"], row["move"], row["text"]) for row in rows] == [(s.seat, s.move, s.text) for s in game.history]
