"""A family's table, from the menu to Play again."""

import json

import pytest

import kingswidget as kw
from kingswidget.app.rooms.codes import spelled
from kingswidget.engine.spec import presets
from kingswidget.lab.luck import luck
from tests.app.client import anchors_of, visit, words_in
from tests.app.rooms.devices import advance, on_turn, play_the_round

FOUR = ("Ben", "Cy", "Di")


def names(device):
    return [seat["name"] for seat in device.scene["seats"]]


def test_one_tap_opens_a_room_under_the_house_rules_with_its_link_and_codes(server):
    ada = server.visit("?game=kings&rules=target:7").follow("Play together")
    assert ada.link == f"https://cards.example/room/{ada.room.code}"
    assert ada.room.state.rules == kw.KingsInTheCorner(target=7)
    assert all(part in json.dumps(ada.scene) for part in (spelled(ada.room.code), ada.link, "<svg"))


@pytest.mark.parametrize("typed", ["{code}", " {lower} ", "{spelled}", "{spaced}", "{link}?fbclid=a#play", "{link}/"])
def test_a_code_is_read_however_it_is_typed(server, typed):
    (ada,) = server.family(guests=(), deal=False)
    code = ada.room.code
    ben = server.visit().follow("Join with a code")
    ben.write(
        "code", typed.format(code=code, lower=code.lower(), spelled=spelled(code), spaced=" ".join(code), link=ada.link)
    )
    ben.tap("enter")
    assert (ben.link, "join" in ben.keys) == (ada.link, True)


@pytest.mark.parametrize(
    ("typed", "said"),
    [("", "Type the room's code"), ("BCD", "this has 3"), ("BCDF-GH0K", "'0' cannot"), ("BCDF-GHJK", "No room has")],
)
def test_a_wrong_code_is_told_why(server, typed, said):
    ben = server.visit("room/")
    ben.write("code", typed)
    ben.tap("enter")
    assert said in ben.words
    assert said in server.visit(f"room/{typed or '-'}").words


def test_a_second_visit_offers_the_old_room_and_a_new_one(server):
    ada, _ = server.family()
    old = ada.link
    ada.tap("go/people")
    ada.follow("Menu").follow("Play together")
    again = ada.new_tab("?game=kings#new")
    assert ada.follow(f"Kings in the Corner: {spelled(old[-8:])}").link == old
    assert names(ada) == ["Ada", "Ben"]
    again.tap("open")
    assert (again.link != old, "start" in again.keys) == (True, True)


def test_the_table_grows_with_its_guests_and_those_past_its_size_watch(server):
    ada, *_ = server.family(guests=FOUR)
    assert names(ada) == ["Ada", *FOUR]
    most = max(presets()["canasta"].player_counts)
    *_, late = server.family("?game=canasta", [f"Guest {number}" for number in range(most)])
    assert (late.hand, "You are watching" in late.words) == ([], True)


def test_the_host_arranges_partners_and_the_computer_fills_the_rest(server):
    ada, ben, cy = server.family("?game=canasta", ("Ben", "Cy"), deal=False)
    ada.tap("seat/1", "seat/2", "level/easy")
    assert "Team 1 Ada Seat 1 Ben Seat 3 Team 2 Cy Seat 2 Bear The computer" in ben.words
    ada.tap("seat/0", "stand", "member/0", "seat/3", "start")
    assert names(cy) == ["Otter", "Cy", "Ben", "Ada"]
    assert ada.screen.match.seating.bots == {0: kw.bot("easy")}


def test_a_host_who_plays_is_asked_for_a_name_before_the_deal(server):
    ada = server.visit("?game=kings").follow("Play together")
    ada.tap("start")
    assert ("Type your name first" in ada.words, ada.room.state.tables) == (True, [])


def test_a_smaller_table_keeps_its_people_and_an_empty_one_is_not_dealt(server):
    ada, _ = server.family("?game=canasta", deal=False)
    ada.tap("seat/1", "seat/3", "count/2")
    assert ada.room.state.plan == [0, 1]
    ada.tap("seat/0", "stand", "seat/1", "stand", "start")
    assert ada.scene["problem"].startswith("Nobody has a seat")


@pytest.mark.parametrize(("name", "said"), [("  ", "Type your name"), ("x" * 41, "up to 40"), ("a\0", "plain text")])
def test_a_bad_name_is_refused_and_not_lost(server, name, said):
    (ada,) = server.family(guests=(), deal=False)
    ben = server.visit(ada.link).join(name)
    assert (said in ben.words, ben.reload().controls["name"]["value"], len(ada.room.state.members)) == (True, name, 1)


def test_of_two_partners_the_next_in_turn_is_asked_on_their_own_device(server):
    query = "?game=hand-and-foot&rules=players:6,hand_size:4,foot_size:4,wild_melds:no,clean_books_needed:0"
    devices = server.family(f"{query},dirty_books_needed:0,opening_minimums:15", [*FOUR, "Ed", "Flo"])
    while "ask" not in devices[0].game.legal_moves():
        advance(devices)
    asker = on_turn(devices)
    asker.make("ask")
    assert [each for each in devices if "felt/yes" in each.keys] == [devices[(devices.index(asker) + 2) % 6]]
    on_turn(devices).tap("felt/yes")
    assert on_turn(devices) is asker


@pytest.mark.parametrize("preset", presets())
def test_each_device_shows_its_own_hand_and_the_tab_says_whose_turn_it_is(server, preset):
    devices = server.family(f"?game={preset}", FOUR)
    for _ in range(12):
        advance(devices)
        game, mover = devices[0].game, on_turn(devices)
        assert mover is devices[game.turn]
        for seat, device in enumerate(devices):
            assert set(device.hand) <= set(game.view(seat).hand)
            assert device.hand
            assert device is mover or device.scene["tab_title"].startswith(f"{names(device)[game.turn]} to play")


def test_a_refusal_and_a_hint_are_private(server):
    ada, ben = server.family()
    ada.tap("felt/stock")
    seen = len(ben.frames)
    ada.tap("felt/2C", "felt/N")
    assert "You need a red 2." in ada.note
    ada.tap("hint", "hint", "hint")
    assert ben.frames[seen:] == []


def test_a_shared_screen_shows_no_hand_and_follows_the_game(server):
    ada, _ = server.family(deal=False)
    screen = server.visit(ada.link)
    screen.tap("screen")
    assert spelled(ada.room.code) in screen.words
    ada.tap("start", "felt/stock")
    for each in screen, ada.new_tab("#table"):
        assert (each.hand, each.note.startswith("Ada drew a card."), each.scene["style"]) == ([], True, "onlooker")
        assert each.scene["tab_title"] == "Ada to play · Kings in the Corner"


def test_asking_to_go_out_goes_to_the_partners_device(server):
    devices = server.family("?game=classic-canasta", FOUR)
    while "ask" not in devices[0].game.legal_moves():
        advance(devices)
    asker = on_turn(devices)
    partner = devices[(devices.index(asker) + 2) % 4]
    asker.make("ask")
    assert [each for each in devices if "felt/yes" in each.keys] == [partner]
    assert "is answering" in asker.words
    partner.tap("felt/no")
    assert on_turn(devices) is asker


def test_a_sheet_stays_open_while_others_move(server):
    devices = ada, ben = server.family()
    ben.tap("open/rules")
    ada.tap("felt/stock")
    assert (ben.scene["sheet"]["title"], "this-position" in ben.keys) == ("The rules", False)
    ben.tap("close")
    play_the_round(devices)
    assert ben.scene["sheet"]["title"] == "The score of round 1"


def test_only_a_players_own_last_move_can_be_taken_back(server):
    ada, ben = server.family()
    ada.tap("felt/stock", "felt/2D", "felt/N")
    ben.tap("undo")
    assert len(ada.game.history) == 2
    ada.tap("undo")
    assert ben.note == "Ada took a move back."
    server.restart()
    assert [step.move for step in ben.game.history] == ["draw"]


def test_the_next_round_waits_for_all_who_are_here_unless_told_not_to(server):
    devices = ada, ben, cy = server.family("?game=kings&rules=target:100", ("Ben", "Cy"))
    play_the_round(devices)
    ada.tap("deal")
    assert ("Waiting for Ben and Cy." in ada.words, "Ready to go on: Ada." in ben.words) == (True, True)
    cy.leave()
    ben.tap("deal")
    assert ada.scene["status"][0] == "Round 2."
    play_the_round([ada, ben, cy.reload()])
    ben.tap("deal")
    assert ben.keys.isdisjoint(["deal", "without"])
    ada.tap("deal", "without")
    assert ada.scene["status"][0] == "Round 3."


def test_play_again_keeps_the_seats_and_deals_afresh(server):
    devices = ada, ben = server.family("?game=kings&rules=target:1,players:3")
    first = ada.hand
    ada.tap("open/options", "pace/fast", "close")
    play_the_round(devices)
    ben.tap("close", "open/options", "download", "close")
    assert json.loads(ben.downloads["kings-game.json"])["moves"] == [step.move for step in ada.game.history]
    ada.tap("new")
    ben.tap("new")
    assert (names(ben), ben.game.history, ada.hand != first) == (["Ada", "Ben", "Fox"], (), True)
    assert ada.room.state.tables[0].pace == "fast"


def test_a_look_back_at_the_round_works_on_each_device(server):
    devices = ada, ben = server.family("?game=kings&rules=target:100")
    ada.tap("felt/stock")
    ada.make("end")
    play_the_round(devices)
    ada.tap("review", "retry/0")
    assert "A second try" in ada.reload().scene["status"]
    ben.tap("luck")
    assert luck(ben.game, 1).text in ben.words
    ben.tap("swap")
    assert (list(ben.screen.match.seating.people), "Seats swapped." in ben.scene["status"]) == ([1], True)


def test_the_host_gives_an_absent_players_seat_to_the_computer_and_they_take_it_back(server):
    ada, ben = server.family()
    ada.tap("felt/stock")
    ada.make("end")
    ben.leave()
    assert "Ben is away" in ada.words
    ada.tap("cover/1", "step")
    assert (ada.game.history[-1].seat, ada.scene["wait"]["key"]) == (1, "step")
    assert (names(ada), "The computer is playing for Ben." in ada.words, ben.reload().hand) == (
        ["Ada", "Ben"],
        True,
        [],
    )
    ben.tap("uncover/1")
    assert (on_turn([ada, ben]), names(ada)) == (ben, ["Ada", "Ben"])


def test_a_seat_moves_to_another_device_only_if_the_host_says_yes(server):
    ada, ben = server.family()
    hand, tablet = ben.hand, server.visit(ada.link).join(" BEN ")
    tablet.tap("claim")
    assert ("Is this Ben?" in ada.words, "Take care" in ada.words, "felt" in tablet.scene) == (True, True, False)
    assert ada.new_tab("#table").scene["sheet"] is None
    ada.tap("claim/3/no")
    assert "not allowed" in tablet.words
    tablet.tap("claim")
    ada.tap("claim/4/yes")
    assert (tablet.hand, "join" in ben.keys, ada.scene["sheet"]) == (hand, True, None)
    assert "Ben has moved to another device." in ben.words


def test_a_latecomer_takes_the_computers_seat(server):
    (ada,) = server.family(guests=())
    ben = server.visit(ada.link).join("Ben")
    ada.tap("go/people", "take/2/1/1", "go/play")
    assert (names(ada), tuple(ben.hand)) == (["Ada", "Ben"], ada.game.view(1).hand)


def test_a_locked_room_lets_in_only_its_members(server):
    ada, ben = server.family()
    cy = server.visit(ada.link)
    ada.tap("go/people", "lock")
    assert ("locked" in cy.join("Cy").words, len(ada.room.state.members), bool(ben.reload().hand)) == (True, 2, True)
    tablet = server.visit(ada.link).join("Ben")
    tablet.tap("claim")
    ada.tap("claim/3/yes", "lock")
    assert (bool(tablet.hand), "You are watching" in cy.join("Cy").words) == (True, True)


def test_a_removed_guest_sees_no_more_and_stays_out(server):
    ada, ben = server.family()
    ada.tap("go/people", "remove/1", "remove/1/sure", "go/play")
    seen = len(ben.frames)
    ada.tap("felt/stock")
    assert (names(ada), ben.frames[seen:]) == (["Ada", "Owl"], [])
    assert ("taken out" in ben.reload().words, ben.keys) == (True, set())


def test_a_guest_leaves_and_the_host_changes_seats_and_closes_the_room(server):
    ada, ben, cy = server.family(guests=("Ben", "Cy"))
    cy.tap("go/people", "leave", "leave/sure")
    ada.tap("go/people", "end", "end/sure")
    assert (ada.room.state.plan, "Wait for the host" in ben.words) == ([0, 1, None], True)
    ada.tap("go/people", "erase", "erase/sure")
    assert "has been closed" in ben.words
    server.restart()
    assert "No room has" in cy.words
    assert anchors_of(ada.follow("First page").follow("Join with a code").scene).keys() == {"First page"}


def test_a_page_with_no_server_beside_it_says_what_a_room_needs():
    for address, key in ("?game=kings", "together/new"), ("?game=kings#teach", "together/class"):
        page = visit(address)
        page.tap(key)
        assert "kingswidget --host 0.0.0.0" in words_in(page.scene)
