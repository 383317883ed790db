"""Lists of guests, as they are typed and pasted."""

import pytest

import kingswidget as kw
from kingswidget.companion.guests import split_names
from kingswidget.companion.party import plan_party
from kingswidget.engine.players import told_apart
from kingswidget.ui.printing.party import seating_lines


@pytest.mark.parametrize(
    "typed",
    [
        "Ada\nBob Lee\nZoë",
        "\ufeffAda\r\n\r\n  Bob \u00a0 Lee \r\nZoë\r\n",
        "Ada\rBob Lee\u2028Zoë",
        "Ada, Bob Lee,Zoë,",
        "Ada; Bob Lee; Zoë\n\n",
        "Ada,\nBob Lee;\nZoë",
        "1,Ada\n2,Bob Lee\n3,Zoë",
        "Ada\tBob Lee\t\tZoë",
        "1\tAda\n2\tBob Lee\n3\tZoë\n4\t",
        "1. Ada\n2) Bob Lee\n(3) Zoë\n4.",
        "1.Ada\n#2 Bob Lee\n10 - Zoë",
        "1. Ada 2. Bob Lee 3. Zoë",
        "- Ada\n•\tBob Lee\n* 3: Zoë\n---",
        '"Ada", "Bob Lee", "Zoë',
        '"Ada"\n"Bob Lee"\n"Zoë"',
        "Ada, Bob Lee, and Zoë",
        "Ada & Bob Lee and Zoë",
    ],
)
def test_every_way_to_write_a_list_gives_the_same_names(typed):
    assert split_names(typed) == ["Ada", "Bob Lee", "Zoë"]


@pytest.mark.parametrize("name", ["Mary-Jo O'Neil", "Sandy Anderson", "Ada 2", "3B Ada", 'Rob "Bob" Lee', "A. J."])
def test_a_name_is_left_whole(name):
    assert split_names(f"{name}\n{name}") == [name, name]


def test_a_comma_in_quotes_is_part_of_the_name():
    assert split_names('"Lee, Bob",Ada') == ["Lee, Bob", "Ada"]


def test_namesakes_are_numbered_and_pointed_out():
    party = plan_party(kw.Canasta(), 5, ["Ann", "Bob", "ANN"])
    seated = [str(name) for table in party.tables for name in table.names]
    assert seated == ["Ann (1)", "Bob", "ANN (2)", "Guest 4", "Guest 5"]
    assert "share a name: Ann." in str(party.notes[-1])


def test_a_number_that_a_guest_has_typed_is_not_given_again():
    assert told_apart(["Ann", "Ann (1)", "Ann"]) == ["Ann (2)", "Ann (1)", "Ann (3)"]


@pytest.mark.parametrize("name", ["Robert Smith, Jr.", "Lee, Bob", "Jo Ng, Ph.D.", "Ada and Bob"])
def test_where_there_are_several_lines_a_line_is_a_guest(name):
    assert split_names(f"{name}\nCy") == [name, "Cy"]


def test_on_one_line_every_comma_parts_guests():
    assert split_names("Ada, Jr., Vi") == ["Ada", "Jr.", "Vi"]


def test_a_name_with_a_full_stop_gets_no_second_one():
    party = plan_party(kw.HandKneeFoot(team_size=2), 5, ["Bob Jr."] * 2 + ["Ann Sr.", "Cy Jr.", "Di Jr."])
    said = " ".join(map(str, [*party.notes, *seating_lines(party.tables[0])]))
    assert ".." not in said
    assert all(words in said for words in ("no seat for Di Jr. Take", "a name: Bob Jr. They", "and Cy Jr. "))
