"""Games from another package: found, refused or registered, and then played through the app."""

import json
import os
import pickle
import subprocess
import sys
from dataclasses import dataclass, replace
from random import Random

import pytest

import kingswidget as kw
from kingswidget import web
from kingswidget.engine.bots import levels_of
from kingswidget.engine.cards import DECK, UNSEEN, reshuffled
from kingswidget.engine.definition import definition_of
from kingswidget.engine.errors import InputError
from kingswidget.engine.game import record_of
from kingswidget.engine.players import LEVELS
from kingswidget.engine.rules import RuleSet
from kingswidget.engine.spec import GAMES, GameSpec, games, register, register_installed, spec_of
from kingswidget.games.kings.spec import KINGS
from kingswidget.games.kings.table.layout import KingsLayout
from kingswidget.lab.luck import luck
from kingswidget.ui.tabletop import Tabletop
from tests.app.client import Client, visit, words_in
from tests.app.rooms.devices import Server, play_the_round
from tests.conftest import OUTSIDE

OURS = ["kings", "canasta", "hand-knee-foot", "hand-and-foot"]


@dataclass(frozen=True, kw_only=True)
class Clone(kw.KingsInTheCorner):
    pass


def clone(**changes):
    definition = replace(KINGS.definition, title="Clone")
    return replace(KINGS, **{"name": "clone", "rules": Clone, "presets": (), "definition": definition} | changes)


def to_the_end(tab):
    while tab.game.phase != "over":
        tab.advance()
    return tab.game


def python(code, *folders):
    path = os.pathsep.join([*map(str, folders), str(OUTSIDE.parents[1])])
    done = subprocess.run([sys.executable, "-c", code], env=os.environ | {"PYTHONPATH": path}, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode().split()


def install(folder, target, source=""):
    (info := folder / "broken_game-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Name: broken_game\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[kingswidget.games]\nodd = {target}\n")
    (folder / f"{folder.name}.py").write_text(source)


def test_a_new_process_opens_the_games_save_with_no_import_of_it(eights, tmp_path):
    game = kw.Game(eights, 3)
    game.play(game.hint())
    game.save(path := tmp_path / "game.json")
    code = f"""
import sys, kingswidget as kw
kw.Game(kw.Canasta()).hint()
print(*(name in sys.modules for name in ("small_games", "kingswidget.ui", "importlib.metadata")))
print(len(kw.load({str(path)!r}).history))
"""
    assert python(code, OUTSIDE) == ["False", "False", "False", "1"]


def test_a_program_may_import_the_games_package_first():
    code = "from small_games.eights import CrazyEights; import kingswidget as kw; print(kw.Game(CrazyEights()).phase)"
    assert python(code, OUTSIDE) == ["play"]


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("import no_such_library", "ModuleNotFoundError: No module named 'no_such_library'"),
        ("GAME = (", "SyntaxError"),
        ("", "has no attribute 'GAME'"),
        ("GAME = 3", "must be a GameSpec, not 3"),
        (f"from {__name__} import clone; GAME = clone(name='classic-canasta')", "is taken by Canasta"),
    ],
)
def test_a_broken_package_is_left_out_with_a_warning_and_the_rest_are_found(
    own_games, tmp_path, monkeypatch, source, said
):
    install(tmp_path, f"{tmp_path.name}:GAME", source)
    monkeypatch.syspath_prepend(OUTSIDE)
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.warns(UserWarning, match=f"^The game 'odd' of the package broken_game was left out. .*{said}"):
        register_installed()
    assert list(games()) == [*OURS, "eights"]


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"name": "kings"}, "'kings' is taken by Kings in the Corner"),
        ({"presets": KINGS.presets}, "'kings' is taken"),
        ({"name": "My game"}, "only small letters"),
        ({"rules": kw.KingsInTheCorner}, "a class of its own"),
        ({"presets": (KINGS.presets[0]._replace(name="clone"),)}, "must make a Clone"),
        ({"definition": replace(KINGS.definition, rulebook=lambda _: [])}, "'next-round', 'score' and 'match'"),
    ],
)
def test_a_game_that_clashes_or_cannot_start_is_refused_and_changes_nothing(own_games, changes, said):
    with pytest.raises(InputError, match=said):
        register(clone(**changes))
    assert (list(games()), games()["kings"]) == (OURS, KINGS)


def test_a_rule_set_of_no_game_says_so():
    with pytest.raises(InputError, match="No game has the rule set RuleSet"):
        RuleSet(players=2)


def test_a_clone_of_kings_opens_from_its_tile_and_is_played_saved_and_taught_as_itself(own_games, tmp_path):
    register(clone())
    (ada := visit()).tap("game/clone", "go/play")
    assert (ada.scene["title"], ada.scene["layout"]) == ("Clone", "kings")
    while not ada.game.rounds:
        ada.advance()
    ada.game.save(path := tmp_path / "game.json")
    assert (type(kw.load(path).rules), kw.load(path).history) == (Clone, ada.game.history)
    assert luck(ada.game, 0, 3).trials == 3
    assert len(kw.course(Clone())) == len(kw.course(kw.KingsInTheCorner()))
    assert spec_of(kw.KingsInTheCorner()) is KINGS


class OwnLayout(KingsLayout):
    name = "own"


def test_a_late_games_module_and_style_reach_the_next_widget_and_an_export(own_games, tmp_path):
    (tmp_path / "own.js").write_text('import { h } from "./dom.js";\nexport const draw = () => h("mark");')
    (tmp_path / "own.css").write_text(".kw-own { color: teal }")
    before, table = kw.RuleBook(kw.Canasta())._digest, Tabletop(layout=OwnLayout, folder=tmp_path)
    register(clone(table=lambda: table))
    assert kw.RuleBook(Clone())._digest != before
    assert all("own.js" in web.modules(entry) for entry in ("widget.js", "page.js", "site.js"))
    kw.Walkthrough(kw.Game(Clone())).save_html(path := tmp_path / "page.html")
    assert all(part in path.read_text(encoding="utf-8") for part in ("own.js", ".kw-own { color: teal }"))


@pytest.mark.parametrize(("files", "said"), [([], "needs the file own.js"), (["own.js", "dom.js"], "called dom.js")])
def test_a_table_whose_modules_are_missing_or_clash_leaves_the_page_as_it_was(own_games, tmp_path, files, said):
    for name in files:
        (tmp_path / name).write_text("")
    before, table = web.widget_assets(), Tabletop(layout=OwnLayout, folder=tmp_path)
    register(clone(table=lambda: table))
    with pytest.warns(UserWarning, match=said):
        assert web.widget_assets() == before


def test_a_match_is_played_by_taps_from_its_tile_and_outlasts_a_reload_and_a_save(eights, tmp_path):
    (ada := visit()).tap("game/eights")
    assert ada.scene["title"] == "Crazy Eights"
    ada.reload("?game=eights&seed=1#play")
    for _ in range(10):
        ada.advance()
    history = ada.game.history
    assert ada.reload().game.history == history
    game = to_the_end(ada)
    assert (ada.scene["sheet"]["title"], len(game.rounds) > 1) == ("The match is over", True)
    game.save(path := tmp_path / "game.json")
    assert (kw.load(path).history, kw.load(path).winners) == (game.history, game.winners)


def test_its_rule_book_house_rules_walkthrough_and_simulation_work(eights):
    assert "Match the top card's suit" in words_in(Client(kw.RuleBook(eights)).open().scene)
    assert "How many points end the match?" in words_in(visit("?game=eights#house").scene)
    assert len(visit("?game=eights&rules=hand_size:3#play").game.view(0).hand) == 3
    (ada := visit("?game=eights&seed=2#watch")).tap("forward/round")
    assert ada.game.rounds
    assert "Crazy Eights: 4 rounds" in str(kw.simulate(eights, [kw.bot("easy"), kw.bot("expert")], rounds=4))


def test_a_round_is_played_in_a_room(eights, tmp_path):
    server = Server(tmp_path)
    try:
        play_the_round(devices := server.family("?game=eights"))
        assert all(device.scene["sheet"]["style"] == "score" for device in devices)
    finally:
        server.close()


def test_what_it_lacks_is_said(eights):
    assert (spec_of(eights).course, spec_of(eights).companion) == (None, None)
    for said, makers in {
        "no lessons": (kw.Tutorial, kw.course),
        "no score pad, referee": (kw.ScorePad, kw.Referee),
        "no written positions": (lambda it: kw.Game(it).position(), lambda it: kw.Game.from_position(it, {})),
    }.items():
        for make in makers:
            with pytest.raises(InputError, match=f"^Crazy Eights has {said}"):
                make(eights)


@pytest.mark.parametrize(
    ("has", "plays"),
    [
        ("normal", "normal normal normal"),
        ("easy normal", "easy normal normal"),
        ("easy expert", "easy easy expert"),
        ("normal expert", "normal normal expert"),
    ],
)
def test_a_level_that_a_game_lacks_plays_as_the_nearest(own_games, has, plays):
    bots = {level: lambda *_, level=level: level for level in reversed(has.split())}
    register(GameSpec(name="clone", rules=Clone, definition=replace(KINGS.definition, bots=bots)))
    assert [kw.bot(level)(kw.Game(Clone()).view(0), Random(0)) for level in LEVELS] == plays.split()
    assert levels_of(Clone()) == tuple(has.split())


def test_a_game_with_no_bots_has_one_level_and_ours_have_three(eights):
    assert [levels_of(spec.rules()) for spec in GAMES.values()] == [*[LEVELS] * 4, ("easy",)]


@pytest.fixture
def reshuffled_game(eights):
    """Its last move turned the discards into a new stock."""
    game = kw.Game(replace(eights, players=4, hand_size=12), 5)
    while record_of(game).entries[-1].events[0].kind != "shuffle" or game.view(0).stock_size < 8:
        game.play(game.hint())
    return game


def test_a_reshuffle_is_the_same_after_undo_copy_pickle_and_save(reshuffled_game, tmp_path):
    game, after = reshuffled_game, record_of(reshuffled_game).position
    game.save(path := tmp_path / "game.json")
    move = game.undo().move
    for again in game.copy(), pickle.loads(pickle.dumps(game)), game:
        again.play(move)
        assert record_of(again).position == after
    assert record_of(kw.load(path)).position == after
    assert json.loads(path.read_bytes())["seed"] == 5


def test_a_reshuffle_is_the_same_when_the_past_is_first_asked_for_later(reshuffled_game):
    again = kw.Game(reshuffled_game.rules, record_of(reshuffled_game).seed)
    steps = tuple(again.play(step.move) for step in reshuffled_game.history)
    assert again.history == steps == reshuffled_game.history


def test_a_reshuffle_follows_the_seed_which_no_view_holds(reshuffled_game):
    game, move = reshuffled_game, reshuffled_game.undo().move
    record_of(other := game.copy()).seed += 1
    watcher = (game.turn + 1) % 4
    assert game.play(move).text == other.play(move).text
    assert record_of(game).position.stock != record_of(other).position.stock
    assert pickle.dumps(game.view(watcher)) == pickle.dumps(other.view(watcher))
    assert set(definition_of(game.rules).mask(record_of(game).position, watcher).stock) == {UNSEEN}


def test_a_shuffle_keeps_the_cards_and_differs_from_move_to_move():
    orders = {reshuffled(DECK, 1, number) for number in range(20)}
    assert (len(orders), {tuple(sorted(order)) for order in orders}) == (20, {tuple(sorted(DECK))})
    assert reshuffled(DECK[::-1], 1, 0) in orders
