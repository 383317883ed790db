"""Games and house rules as the command takes them."""

from urllib.parse import unquote

import pytest

from kingswidget.cli.command import main
from kingswidget.engine.spec import presets

LINK = ["link", "https://github.com/ada/cards"]


@pytest.mark.parametrize("name", presets())
def test_a_game_is_known_by_its_title(name, capsys):
    main([*LINK, "--game", str(presets()[name].title)])
    assert unquote(capsys.readouterr().out).strip().endswith(f"game={name}")


def test_a_game_that_we_do_not_have_is_refused():
    with pytest.raises(SystemExit, match=r"game must be 'kings', .*not 'bridge'"):
        main([*LINK, "--game", "bridge"])


def test_a_rules_file_brings_its_warning_and_its_usual_answers(tmp_path, capsys):
    (tmp_path / "ours.toml").write_text("game = Classic Canasta\nopening_minimums = 300\nwild_limit = 3")
    main([*LINK, "--rules", str(tmp_path / "ours.toml")])
    link, warning = capsys.readouterr()
    assert "rules=opening_minimums:300,wild_limit:3" in unquote(link)
    assert warning.startswith("kingswidget: Check these house rules.")
