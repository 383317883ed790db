"""No byte that a visitor is sent depends on a card that is hidden from them, or on the seed."""

import re
from random import Random

import pytest

import kingswidget as kw
from kingswidget.app.rooms import directory, seats
from kingswidget.engine import record
from kingswidget.engine.game import game_of, record_of
from kingswidget.engine.spec import presets
from tests.app.rooms.devices import Server, on_turn, play_the_round
from tests.tables import by_bot

SEEDS = (12_345_678_901_234_567_891, 9_876_543_210_987_654_323)
PATHS = ["play/swap", "play/retry/0/0", "play/retry/1/0", "play/practise/draw", "make", "watch/4", "kept", "people"]
MOVES = 24


def known_to(game, seat):
    """What lies face up, from the written position and so with no help from the engine's masks."""
    written = game.position()
    if game.phase in ("scored", "over"):
        return written | {"stock": None}
    hidden = dict.fromkeys(("stock", "knees", "feet", "reserves"))
    return written | hidden | {"hands": None if seat is None else written["hands"][seat]}


def course_of(rules, deck, moves, seat):
    game = game_of(record.Record(rules, 0, None, {1: tuple(deck)}))
    yield known_to(game, seat)
    for move in moves:
        if game.why_not(move):
            yield None
        game.play(move)
        yield known_to(game, seat)


def redealt(game, seat):
    """Another deck, from which the same moves show `seat` the same cards."""
    deck, moves, rng = list(record_of(game).deals[1]), [step.move for step in game.history], Random(0)
    shown = list(course_of(game.rules, deck, moves, seat))
    # Once a round is over, only the bottom of the stock is hidden.
    hidden = len(deck) if game.phase not in ("scored", "over") else len(record_of(game).position.stock)
    for _ in range(60):
        one, other, tried = rng.randrange(hidden), rng.randrange(hidden), deck[:]
        tried[one], tried[other] = deck[other], deck[one]
        if all(now == was for now, was in zip(course_of(game.rules, tried, moves, seat), shown, strict=True)):
            deck = tried
    return tuple(deck)


def pry(device):
    """Open all that can be opened with no move, and ask for every screen."""
    for keys in (["hint"] * 3, ["open/steps"], ["open/rules"], ["open/options", "download"], ["side/0"], ["side/1"]):
        for key in [*keys, "close"]:
            device.send({"at": device.scene["at"], "key": key})
    for keys in (["open/score", "luck", "swap", "felt/stock"], ["open/score", "review", "retry/0", "felt/stock"]):
        for key in keys if "open/score" in device.keys else ():
            device.send({"at": device.scene["at"], "key": key})
        device.send({"went": ""})
    for path in [*PATHS, "table", ""]:
        device.send({"went": f"#{path}"})
    device.reload()


def bytes_sent(folder, monkeypatch, query, game, seat, seed, deck):
    monkeypatch.setattr(seats, "_new_seed", lambda: seed)
    monkeypatch.setattr(directory, "new_code", lambda: "BCDFGHJK")
    real = record.shuffled
    monkeypatch.setattr(
        record, "shuffled", lambda cards, used, number: deck if used == seed else real(cards, used, number)
    )
    server = Server(folder)
    devices = server.family(query, ["Ben", "Cy", "Di"][: game.rules.players - 1])
    screen = server.visit(devices[0].link)
    screen.tap("screen")
    watcher = screen if seat is None else devices[seat]
    for number, step in enumerate(game.history):
        if number % 12 == 0:
            pry(watcher)
        on_turn(devices).make(step.move)
    pry(watcher)
    sent = [frame.encode() if isinstance(frame, str) else frame for frame in watcher.frames]
    hidden = devices[0].game.position()
    server.close()
    # Each session has a random id, and the browser notes the time at which a game was chosen.
    return [re.sub(rb'"id":"\w{16}"|\d{10}\.\d+', b"", frame) for frame in sent], hidden


def compare(tmp_path, monkeypatch, query, game, seat):
    decks = record_of(game).deals[1], redealt(game, seat)
    (ours, hidden), (theirs, otherwise) = (
        bytes_sent(tmp_path / str(seed), monkeypatch, query, game, seat, seed, deck)
        for seed, deck in zip(SEEDS, decks, strict=True)
    )
    assert ours == theirs
    assert hidden["stock"] != otherwise["stock"]
    return b"".join(ours), hidden["hands"] != otherwise["hands"]


@pytest.mark.parametrize("seat", [0, 1, None], ids=["host", "guest", "shared screen"])
@pytest.mark.parametrize("preset", presets())
def test_the_bytes_sent_are_the_same_when_the_hidden_cards_are_dealt_again(tmp_path, monkeypatch, preset, seat):
    game = kw.Game(presets()[preset].rules(players=4), 7)
    for _ in range(MOVES):
        game.play(by_bot(game))
    sent, hands_differ = compare(tmp_path, monkeypatch, f"?game={preset}&rules=players:4", game, seat)
    assert (hands_differ, b"History" in sent) == (True, True)


def test_a_look_back_between_rounds_tells_nothing_of_the_stock(tmp_path, monkeypatch):
    game = kw.Game(kw.KingsInTheCorner(target=100), 7)
    for move in ("draw", "end"):
        game.play(move)
    while not game.rounds:
        game.play(by_bot(game))
    sent, _ = compare(tmp_path, monkeypatch, "?game=kings&rules=target:100", game, 0)
    assert all(words in sent for words in (b"We played your hand", b"Seats swapped.", b"A second try"))


def test_the_game_that_a_look_back_is_given_has_neither_the_seed_nor_the_stocks_order(server):
    devices = server.family("?game=kings&rules=target:100")
    play_the_round(devices)
    match = devices[0].screen.match
    real, given = record_of(match.game), record_of(match.in_hindsight())
    left = len(real.position.stock)
    assert (given.seed, given.deals, sorted(given.position.stock)) == (0, {}, sorted(real.position.stock))
    assert given.entries[0].after.stock[left:] == real.entries[0].after.stock[left:]
    assert given.entries[0].after.stock[:left] != real.position.stock


def test_a_links_seed_deals_no_room(server):
    ada, _ = server.family("?game=kings&seed=3")
    assert record_of(ada.game).seed == 7


def test_a_rooms_seed_is_too_long_to_search_for():
    assert max(seats._new_seed() for _ in range(50)).bit_length() == 64


def test_no_hand_lies_open_while_the_computer_plays_them_all(server):
    (ada,) = server.family(guests=())
    ada.tap("go/people", "cover/0", "go/play")
    assert {card for seat in ada.scene["seats"] for card in seat["cards"]} == {"??"}


def test_nobody_is_offered_a_second_hand_of_one_match(server):
    ada, ben = server.family("?game=kings&rules=players:3")
    server.visit(ada.link).join("Cy")
    ada.tap("go/people", "cover/0", "take/3/2/0")
    assert [key for key in ada.keys if key.startswith("take/0")] == []
    ada.tap("cover/3")
    assert [key for key in ada.keys if key.startswith("take/0")] == ["take/0/2/0"]
    assert ben.hand


def test_a_guest_can_neither_host_nor_move_for_another(server):
    ada, ben = server.family(deal=False)
    hosts_keys = set(ada.keys)
    ada.tap("start", "go/people")
    hosts_keys |= ada.keys
    ada.tap("go/play")
    state = ada.room.state
    for path in "#people", "", "#table":
        for key in sorted((hosts_keys | ada.keys) - {"go/play", "go/people", "go/table"}):
            ben.send({"went": path})
            for each in key, f"{key}/sure":
                ben.send({"at": ben.scene["at"], "key": each})
    assert (ada.room.state, ada.game.history, ada.room.is_erased) == (state, (), False)


@pytest.mark.parametrize("secret", [None, "", "short", 7, ["a"] * 40, "é" * 40, "\ud800" * 40])
def test_a_page_with_no_sound_secret_holds_no_seat(server, secret):
    (ada,) = server.family(guests=(), deal=False)
    ben = server.visit(ada.link)
    ben.secret = secret
    ben.reload().join("Ben")
    assert "join" in ben.reload().keys


def test_a_stranger_is_shown_no_name_and_the_server_keeps_no_secret(server):
    ada, ben = server.family()
    stranger = server.visit(ada.link)
    ada.tap("felt/stock")
    assert [frame for frame in stranger.frames if re.search("Ada|Ben|felt", str(frame))] == []
    kept = b"".join(path.read_bytes() for path in server.folder.iterdir())
    assert (b"Ben" in kept, ben.secret.encode() in kept) == (True, False)
