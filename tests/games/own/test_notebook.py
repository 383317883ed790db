"""A game of your own in a real kernel, and its notebook in a teacher's hands."""

import kingswidget as kw
from tests.browser.servers import write_notebook
from tests.games.own.examples import EIGHTS, run_cell
from tests.widgets.jupyter import PATIENCE, opened

CELLS = [
    EIGHTS,
    "game = kw.Game(CrazyEights(), 2)\nkw.Table(game, pace='step')",
    "kw.Table(kw.Game(kw.KingsInTheCorner(), 1))",
    'cards = {"hands": ["8H 5S", "2D"], "piles": {"discard": "KS"}, "self": {"suit": "spades"}}\n'
    'kw.Tutorial([kw.Lesson(CrazyEights(), cards, title="Five", say="Play the 5.", goal="play 5S")])',
    "kw.Tutorial(kw.KingsInTheCorner())",
    "kw.App()",
]


def test_work_outlasts_an_edit_and_a_restart_and_opens_without_its_class(tmp_path, classes):
    (folder := tmp_path / "handed-in").mkdir()
    write_notebook(path := folder / "Ada.ipynb", CELLS)
    with opened(path, tmp_path) as notebook:
        table, _, lesson, *_ = notebook.run_all()
        card = notebook.value("[move for move in game.legal_moves() if len(move.split()) == 2][0]").split()[1]
        table.tap(f"felt/card/{card}", "felt/place/discard", "step")
        lesson.tap("felt/card/5S", "felt/place/discard")
        notebook.save()
    with opened(path, tmp_path) as notebook:
        notebook.document.cells[0].source = EIGHTS.replace("[self.stock.pop()]", "[self.stock.pop(0)]")
        table = notebook.run_all()[0].tap("offer/yes")
        assert "The class CrazyEights has changed" in table.scene["problem"]
        notebook.document.cells[0].source = EIGHTS
        notebook.run_all()[0].tap("offer/yes")
        assert notebook.value("len(game.history)") == 2
        notebook.save()

    del classes["class-CrazyEights"]
    work, board = kw.load_work(path), kw.ClassBoard(folder)
    assert [game.rules for game in work.games] == [kw.KingsInTheCorner()]
    assert [each.partition(", which")[0] for each in work.left_out] == [
        f"A {kind} is left out. It needs the class CrazyEights" for kind in ("game", "course")
    ]
    assert [row["name"] for row in board.rows()] == ["Ada"]
    assert "needs the class CrazyEights" in board.left_out["Ada.ipynb"]

    run_cell()
    work = kw.load_work(path)
    assert (work.left_out, len(work.games[0].history), work.results[0]["stars"]) == ([], 2, 3)
    assert "Ada.ipynb" not in kw.ClassBoard(folder).left_out


def test_a_lost_card_is_reported_under_the_table_with_none_of_our_frames(tmp_path):
    write_notebook(path := tmp_path / "Ada.ipynb", [EIGHTS.replace("discard.append(card)", "pass"), CELLS[1]])
    with opened(path, tmp_path) as notebook:
        (table,) = notebook.run_all()
        card = notebook.value("[move for move in game.legal_moves() if len(move.split()) == 2][0]").split()[1]
        table.tap(f"felt/card/{card}")
        table.post({"at": table.scene["at"], "key": "felt/place/discard"})
        while (message := notebook.client.get_iopub_msg(timeout=PATIENCE))["msg_type"] != "error":
            pass
    shown = "".join(message["content"]["traceback"])
    assert (f"It lost {card}." in shown, "kingswidget" in shown) == (True, False)
