"""The party sheet, and the link that invites the guests."""

import os
from urllib.parse import parse_qs, urlsplit

import pytest

import kingswidget as kw
from kingswidget.app.shell.link import read_link
from kingswidget.cli import command
from kingswidget.cli.binder import launch_link
from kingswidget.companion.party import plan_party
from kingswidget.ui.printing.party import seating_lines
from tests.browser.servers import free_port
from tests.companion.test_house_rules import GRANS, SAMPLE


@pytest.mark.parametrize(
    ("rules", "guests", "sizes", "decks"),
    [
        (kw.KingsInTheCorner(), 13, [5, 4, 4], 3),
        (kw.KingsInTheCorner(hand_size=12), 6, [3, 3], 2),
        (kw.Canasta(), 5, [3, 2], 4),
        (kw.Canasta(), 12, [4, 4, 4], 6),
        (kw.Canasta(players=6), 12, [6, 6], 6),
        (kw.HandKneeFoot(), 10, [6, 4], 15),
        (kw.HandKneeFoot(), 11, [6, 5], 20),
        (kw.HandKneeFoot(team_size=2), 11, [6, 4], 15),
        (kw.HandAndFoot(), 8, [4, 4], 10),
        (kw.HandAndFoot(), 7, [7], 8),
        (kw.HandKneeFoot(), 200, [8] * 25, 300),
    ],
)
def test_tables_are_even_and_nobody_is_forgotten(rules, guests, sizes, decks):
    party = plan_party(rules, guests)
    assert ([len(table.names) for table in party.tables], party.decks) == (sizes, decks)
    assert len(party.left_over) == guests - sum(sizes) == len(party.notes) - 1


def test_teams_of_three_sit_in_turn():
    (table,) = plan_party(kw.HandAndFoot(), 6, list("ABCDEF")).tables
    assert "Teams, who sit in every other seat: A, C and E; B, D and F." in map(str, seating_lines(table))


def test_partners_sit_opposite():
    (table,) = plan_party(kw.Canasta(), "4", ["Ada", "", "Cy"]).tables
    partners = tuple(tuple(map(str, team)) for team in table.partners)
    assert (partners, table.dealer, table.jokers) == ((("Ada", "Cy"), ("Guest 2", "Guest 4")), 3, 4)


@pytest.mark.parametrize(("guests", "cause"), [(1, "at least 2"), (201, "1 to 200")])
def test_too_few_or_too_many_guests(guests, cause):
    with pytest.raises(ValueError, match=cause):
        plan_party(kw.HandKneeFoot(), guests)


@pytest.mark.parametrize(
    ("pasted", "spec"),
    [
        (" www.GitHub.com/ada/cards/?tab=readme ", "gh/ada/cards/HEAD"),
        ("git@github.com:ada/cards.git", "gh/ada/cards/HEAD"),
        ("https://github.com/ada/cards/tree/v1", "gh/ada/cards/v1"),
        ("https://gitlab.com/club/ada/cards/-/tree/main", "gl/club%2Fada%2Fcards/main"),
        ("https://example.org/cards.git", "git/https%3A%2F%2Fexample.org%2Fcards.git/HEAD"),
    ],
)
def test_a_repository_as_pasted(pasted, spec):
    assert launch_link(pasted) == f"https://mybinder.org/v2/{spec}?urlpath=voila%2Frender%2Fnotebooks%2Fpage.ipynb"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["link", "https://ada:secret@github.com/ada/cards"], "password or token"),
        (["link", "github.com/ada"], "not a repository"),
        (["link", "github.com/ada/cards/tree/a/b"], "--ref"),
        (["link", "github.com/ada/cards", "--game", "kings", "--rules", str(SAMPLE)], "Leave out --game"),
        (["--rules", "missing.toml"], "Cannot open 'missing.toml'"),
    ],
)
def test_the_command_refuses_in_one_line(arguments, cause):
    with pytest.raises(SystemExit, match=cause) as refusal:
        command.main(arguments)
    assert "secret" not in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_the_link_carries_the_rules_and_makes_a_qr_code(tmp_path, capsys):
    command.main(
        ["link", "github.com/ada/cards", "--rules", str(SAMPLE), "--mode", "Score", "--qr", str(tmp_path / "a.PNG")]
    )
    (page,) = parse_qs(urlsplit(capsys.readouterr().out.strip()).query)["urlpath"]
    assert read_link(urlsplit(page).query)[:4] == ("classic-canasta", "score", None, GRANS)
    assert (tmp_path / "a.PNG").read_bytes().startswith(b"\x89PNG")


def test_the_server_hands_the_rules_to_its_kernels(monkeypatch):
    served = []
    monkeypatch.setenv("KINGSWIDGET_QUERY", "")
    monkeypatch.setattr(command, "_serve_page", lambda *given: served.append(given[-1]))
    command.main(["--rules", str(SAMPLE), "--port", str(free_port())])
    assert served == [os.environ["KINGSWIDGET_QUERY"]]
    assert read_link(served[0]).rules == GRANS
