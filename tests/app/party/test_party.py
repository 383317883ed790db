"""The party sheet, and the rule cards that it and the rule book print."""

from kingswidget.app.party.screen import LONGEST_LIST
from tests.app.client import visit, words_in
from tests.companion.test_rule_card import on_paper


def names(how_many):
    return "\n".join(f"Margaret Elizabeth {number}" for number in range(how_many))


def test_each_size_of_table_gets_a_card_that_is_true_for_it():
    ada = visit("?game=canasta#party")
    ada.write("guests", "11")
    assert "Print 2, for tables 1 and 2." in words_in(ada.scene)
    assert "Print one, for table 3." in words_in(ada.scene)
    ada.tap("print/card/4", "print/card/3", "download/3")
    four, three = map(on_paper, ada.printed)
    assert all(words in four for words in ("For 4 players, in pairs", "gets 11 cards", "Draw one card", "Partners."))
    assert all(words in three for words in ("For 3 players.", "gets 13 cards", "Draw two cards", "no partners"))
    assert ada.downloads == {"rule-card-3-players.html": ada.printed[1].encode()}


def test_the_sheet_gives_each_table_its_decks_and_its_card():
    ada = visit("?game=hand-knee-foot#party")
    ada.write("guests", "10")
    ada.tap("print/tables", "print/card/6", "print/card/4")
    sheet, six, four = map(on_paper, ada.printed)
    assert "Decks: 9, with jokers.Rule card: the one for 6 players.Table 2" in sheet
    assert sheet.endswith("Decks: 6, with jokers.Rule card: the one for 4 players.")
    assert ("Use 9 decks" in six, "Use 6 decks" in four) == (True, True)


def test_names_raise_the_count_for_as_long_as_they_are_there():
    ada = visit("?game=kings#party")
    ada.write("names", names(7))
    ada.tap("guests/-1")
    assert ada.controls["guests"]["value"] == "7"
    assert ada.scene["announce"].startswith("There are 7 names, so there are 7 guests.")
    assert "Guest " not in words_in(ada.scene)
    ada.write("names", names(2))
    assert ada.controls["guests"]["value"] == "6"


def test_the_longest_list_is_seated_and_a_longer_one_is_kept_and_explained():
    ada = visit("?game=kings")
    ada.tap("go/party")
    ada.write("names", names(200))
    assert "Margaret Elizabeth 199 deals first" in words_in(ada.scene)
    ada.write("names", names(201))
    ada.back()
    ada.forward()
    assert ada.reload().controls["names"]["value"] == names(201)
    assert "There are 201 names, but a party can have up to 200 guests." in words_in(ada.scene)
    ada.write("names", "x" * LONGEST_LIST)
    assert "A name can have up to 40 characters" in words_in(ada.scene)


def test_the_rule_book_and_its_card_are_for_as_many_as_play():
    ada = visit("?game=canasta#players")
    ada.tap("count/3", "start")
    ada.reload("?game=canasta#rules").tap("print", "count/2")
    assert "gets 15 cards" in words_in(ada.reload().scene)
    ada.tap("print")
    assert ["gets 13 cards" in ada.printed[0], "gets 15 cards" in ada.printed[1]] == [True, True]


def test_the_partys_names_outlast_the_tab_and_serve_every_game():
    ada = visit("?game=kings#party")
    ada.write("names", "Zoë, Bob")
    ada.tap("guests/1")
    for tab in (ada.reload(), ada.new_tab("?game=canasta#party")):
        assert (tab.controls["names"]["value"], tab.controls["guests"]["value"]) == ("Zoë, Bob", "5")


def test_the_party_sheet_seats_the_guests_and_prints_names_as_text():
    ada = visit("?game=kings#party")
    ada.write("guests", "7")
    ada.write("names", "<b>Zoë</b>, Bob,")
    assert "Table 2" in words_in(ada.scene)
    ada.tap("print/tables")
    assert "&lt;b&gt;Zoë" in ada.printed[0]
    ada.write("guests", "many")
    assert "must be a whole number" in words_in(ada.scene)
