"""House rules in a file, a link and the form."""

from dataclasses import fields
from urllib.parse import urlencode

import pytest

import kingswidget as kw
from kingswidget.app.shell.link import read_link, write_link
from kingswidget.companion.form import form, judge
from kingswidget.companion.rule_files import rules_from_text, rules_to_text, stated_in_bytes
from kingswidget.engine.errors import InputError
from kingswidget.engine.game import game_of, record_of
from kingswidget.engine.saves import from_bytes, to_bytes
from kingswidget.engine.spec import presets
from tests.files import SAMPLES
from tests.tables import RULE_SETS

SAMPLE = SAMPLES / "house-rules-1.toml"
TEXT = SAMPLE.read_text(encoding="utf-8")
GRANS = kw.Canasta.classic(
    players=2,
    target=10_000,
    hand_size=13,
    opening_thresholds=(0, 2000, 4000),
    one_card_take=True,
    after_going_out="play_on",
)
EVERY = [*RULE_SETS.values(), kw.Canasta(canastas_needed=None), kw.Canasta(opening_thresholds=())]


def test_format_1_opens():
    assert kw.load_rules(SAMPLE) == GRANS


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("# Gran", "\ufeff# Gran"),
        ("\n", " \r\n\t"),
        (TEXT, TEXT.upper()),
        ("_", " "),
        ("_", "-"),
        ('"', ""),
        ('"play_on"', "\u201cPlay on\u201d # as ever"),
        ("true", "True"),
        ("true", "yes#as ever"),
        ("\n", "\r"),
        (TEXT, f"```toml\n{TEXT}```"),
        ("2000, 4000", "\n2,000, # not 1,500\n4,000"),
        ("10000", "10,000"),
        ("2000, 4000", "2,000, 4,000"),
        ("4000", "4,000"),
        ("[0, 2000, 4000]", "0,2000,4000"),
        ('"classic-canasta"', "Classic Canasta"),
        ("2000, ", "\n2000, # the middle\n"),
    ],
)
def test_a_file_as_typed_loads_the_same(clean, typed):
    assert stated_in_bytes(TEXT.replace(clean, typed).encode(), "ours").rules == GRANS


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"game = kings\ntraget = 5", "Line 2: .*Did you mean 'target'"),
        (b"game = kings\ntarget = 2,5", "Line 2: target must be a whole number"),
        (b"game = kings\ntarget = 5\nTarget = 6", "Line 3: 'target' is on line 2 too"),
        (b"game = kings\nplayers = 6\nhand_size = 9", "Line 3: One deck cannot"),
        (b"game = kings\n\nplayers = 7", "Line 3: One deck serves"),
        (b"game = hand-knee-foot\nrounds = 2\nfoot_size = 60", "Line 3: 6 decks cannot"),
        (b"target = 5\ngame = bridge", "Line 2: game must be"),
        (b"game = kings\ntarget: 5", "Line 2: Cannot read 'target: 5'. .* an equals sign"),
        (b"Our rules\ngame = kings", "Line 1: Cannot read 'Our rules'.* a title or a note, put # before it"),
        (b"game = canasta\ncutting bonus = 100", "Line 2: .*'cutting_bonus'. Use players, "),
        (b"game = canasta\ngoing out bonsu = 100", "Did you mean 'going_out_bonus'"),
        (b"game = canasta\ngo out bonus = 100", "Did you mean 'going_out_bonus'"),
        (b"game = canasta\ntarget score = 100", "Did you mean 'target'"),
        (b"game = kings\ntarget = 5 draw = end", "Line 2: target must be .*not '5 draw = end'"),
        (b"game = kings\ntarget =  # later", "Line 2: There is nothing after the equals sign"),
        (b"game = canasta\nopening_minimums = [50,\n90\ntarget = 5", "Line 2: This . has no . to end it"),
        (b"game = canasta\nopening_minimums = [50,\n9O]", "Line 2: Each of .* not '9O'"),
        (b"game = canasta\nopening_thresholds = 0,1,500", "Line 2: .*could part numbers or mark thousands"),
        (b"game = hand and toe", "Line 1: game must be"),
        (b"\x89PNG\r\n", "It is a picture"),
        pytest.param(b"game = kings\na" + b" " * 99_000 + b"b", "Line 2: Cannot read", id="spaces"),
        (b"format = 2\ngame = bridge", "newer kingswidget"),
        (b"[rules]\ngame = kings", "Line 1: .*no headings"),
        (b'game = "kings', "Line 1: .*no closing quote"),
        (b"", "It is empty"),
        (b"target = 5", "does not name its game"),
        ("game = kings".encode("utf-16"), "UTF-8"),
        pytest.param(b"#" * 100_001, "over 100 kB", id="large"),
    ],
)
def test_a_bad_file_is_explained(data, cause):
    with pytest.raises(ValueError, match=cause):
        stated_in_bytes(data, "ours")


@pytest.mark.parametrize("rules", EVERY)
def test_rules_survive_a_file_a_link_and_the_form(rules):
    assert rules_from_text(rules_to_text(rules)) == rules
    link = read_link(write_link(rules, "ask"))
    assert (link.rules or presets()[link.game].rules(), link.mode) == (rules, "ask")
    assert sorted(field.name for field in form(rules)) == sorted(field.name for field in fields(rules))
    assert all(judge(rules, {field.name: field.value}) == (rules, []) for field in form(rules))


@pytest.mark.parametrize("name", presets())
def test_a_preset_knows_its_name_and_takes_every_choice(name):
    rules = presets()[name].rules()
    assert rules.preset == name
    for place, field in enumerate(form(rules)):
        for answer in field.choices:
            # Some teams need another number of players.
            players = {"players": str(2 * int(answer))} if field.name == "team_size" and answer.isdigit() else {}
            assert form(judge(rules, {field.name: answer} | players).rules)[place].value == answer


def test_a_link_holds_only_what_differs():
    assert write_link(kw.KingsInTheCorner(target=25, draw="end")) == "?game=kings&rules=target:25,draw:end"


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("rules=target:5", "no game"),
        ("game=kings&rules=target", "target:25"),
        ("game=kings&rules=draw:end,draw:start", "more than once"),
    ],
)
def test_a_bad_link_is_explained(query, cause):
    with pytest.raises(ValueError, match=cause):
        read_link(query)


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("opening_minimums", "50,100,150,200", (50, 100, 150, 200)),
        ("opening_minimums", "[50,100,150,200]", (50, 100, 150, 200)),
        ("opening_thresholds", "1,500", (1500,)),
        ("opening_thresholds", "[1,500]", (1500,)),
        ("opening_thresholds", "[0, 1,500, 12,500]", (0, 1500, 12_500)),
        ("target", "1,500", 1500),
    ],
)
def test_commas_mean_the_same_in_a_file_a_link_and_the_form(name, typed, meant):
    rules = kw.Canasta(**{name: meant, "players": 2})
    assert rules_from_text(f"game = canasta\n{name} = {typed}\nplayers = 2") == rules
    assert read_link(f"game=canasta&rules={name}:{typed},players:2").rules == rules
    assert judge(kw.Canasta(players=2), {name: typed}) == (rules, [])


def test_a_toml_list_with_no_spaces_keeps_its_meaning():
    text = "game = hand-knee-foot\nopening_minimums = [5,100,150]\nopening_thresholds = [500,750]"
    assert rules_from_text(text) == kw.HandKneeFoot(opening_minimums=(5, 100, 150), opening_thresholds=(500, 750))


@pytest.mark.parametrize(
    ("title", "name"),
    [
        *((str(preset.title), name) for name, preset in presets().items()),
        *((title, "kings") for title in ("KINGS IN THE CORNERS", "King\u2019s Corner", "KingsInTheCorner")),
        *((title, "hand-knee-foot") for title in ("Hand, Knee & Foot", "hand_knee_and_foot", "HandKneeFoot")),
        ("Canasta", "canasta"),
        ("Canasta (Classic)", "classic-canasta"),
    ],
)
def test_a_game_is_known_by_its_title(title, name):
    assert rules_from_text(f'game = "{title}"').preset == read_link(urlencode({"game": title})).game == name


@pytest.mark.parametrize("number", ["9" * 4000, "9" * 5000, "0x" + "f" * 4000], ids=["4000", "5000", "hex"])
@pytest.mark.parametrize(
    "line", ["target = {}", "format = {}", "opening_minimums = [{}]", "opening_minimums = [\n{}]", "frozen_pile = {}"]
)
def test_a_very_long_number_gets_our_own_words(line, number):
    with pytest.raises(InputError, match=r"^Line 2: .{,80} must be .{,120}$"):
        rules_from_text("game = canasta\n" + line.format(number))


def test_a_very_long_number_as_a_name_gets_our_own_words():
    with pytest.raises(InputError, match="no position key called such a long number"):
        kw.Game.from_position(kw.KingsInTheCorner(), {10**5000: 1})


def test_a_game_and_its_house_rules_survive_as_bytes():
    game = kw.Game(GRANS, seed=1)
    game.play("draw")
    opened = game_of(from_bytes(to_bytes(record_of(game), None), "ours"))
    assert (opened.rules, opened.position()) == (GRANS, game.position())
    with pytest.raises(ValueError, match=r"'ours' .* over 5 MB"):
        from_bytes(b" " * 5_000_001, "ours")
