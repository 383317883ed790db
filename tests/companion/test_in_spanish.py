"""Numbers, spreadsheets and printouts for a reader whose decimal mark is a comma."""

import csv
import json
import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kingswidget as kw
from kingswidget.app.shell.language import with_language
from kingswidget.companion.guests import split_names
from kingswidget.companion.pad import Pad
from kingswidget.companion.pad_files import pad_to_csv, read_pad, write_pad
from kingswidget.engine.errors import InputError
from kingswidget.engine.file_kinds import likeness_of
from kingswidget.engine.notation import Typed, TypedAnswer, TypedList
from kingswidget.engine.rules import our_rulings
from kingswidget.engine.spec import presets
from kingswidget.teaching.courses import ours
from kingswidget.teaching.numbers import parse_number
from kingswidget.ui.printing.rule_card import DAGGER, rule_card_page
from kingswidget.ui.printing.worksheet import key_page, worksheet_page
from kingswidget.words import ENGLISH, language_named
from tests.app.client import Client, visit, words_in

SPANISH = language_named("es")
GAMES = [preset.rules() for preset in presets().values()]
POINTS = "count/0/melded_points"


def reading(mode, game="canasta"):
    return visit(f"?game={game}&mode={mode}&lang=es")


def in_english(tab):
    return tab.reload(with_language(tab.scene["address"], "en"))


def english_in(page):
    text = re.sub(r"<style>.*?</style>|<(?![^>]*aria-label)[^>]*>", " ", page, flags=re.DOTALL)
    return re.findall(r"(?<![\w='/.-])(?:the|of|and|you|your|is|cards?|player|red|black)\b(?!')", text, re.IGNORECASE)


@pytest.mark.parametrize("kind", [Typed, TypedList, TypedAnswer])
@given(typed=st.text("015., /", max_size=12))
def test_a_field_shows_what_its_reader_typed(kind, typed):
    for language in ENGLISH, SPANISH:
        assert language.say(kind.of(kind.kept(typed, language))) == typed


def test_points_on_the_pad_mean_the_same_after_a_change_of_language():
    ada = reading("score")
    ada.tap("enter")
    ada.write(POINTS, "1.250")
    assert ada.pad.draft[0]["melded_points"] == 1250
    ada.write(POINTS, "1,250")
    assert "No se sabe si 1,250 son miles o decimales" in words_in(ada.scene)
    assert in_english(ada).controls[POINTS]["value"] == "1.250"
    assert "1.250 could be thousands or a decimal" in words_in(ada.scene)


def test_the_referee_reads_a_total():
    ada = reading("ask", "classic-canasta")
    ada.tap("go/ask/open", "pick/first", "card/first/AS", "card/first/AD", "card/first/AH", "close")
    for typed, said in ("3.000", "un total de 3.000"), ("3,000", "miles o decimales"), ("0,25", "'0,25'"):
        ada.write("number/total", typed)
        ada.tap("judge")
        assert said in ada.scene["announce"]


def test_the_form_reads_numbers_and_lists_and_its_file_is_in_english_notation():
    ada = visit("?game=canasta&lang=es#house").unfold()
    ada.write("number/target", "7,500")
    assert "miles o decimales" in ada.scene["announce"]
    ada.write("number/target", "7.500")
    ada.write("numbers/opening_thresholds", "0, 2.000, 4.000")
    ada.write("numbers/opening_minimums", "15,60,100,150")
    ada.tap("download")
    file = ada.downloads["house-rules.toml"].decode()
    assert all(each in file for each in ("target = 7500", "[0, 2000, 4000]", "[15, 60, 100, 150]"))
    shown = [in_english(ada).controls[key]["value"] for key in ("number/target", "numbers/opening_thresholds")]
    assert shown == ["7,500", "0, 2,000, 4,000"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("5.000", 5000),
        ("0,25", "1/4"),
        ("0.250", "1/4"),
        ("1.000/3", "1000/3"),
        ("1.234,5", "1234.5"),
        ("1.234.567", 1234567),
        ("2,5 %", "1/40"),
    ],
)
def test_an_answer_is_read_by_its_readers_separators(typed, meant):
    assert parse_number(TypedAnswer.kept(typed, SPANISH)).value == Fraction(meant)


@pytest.mark.parametrize("typed", ["1,125", "1.125"])
def test_an_answer_that_could_be_two_numbers_is_refused_with_a_way_to_type_each(typed):
    with pytest.raises(InputError) as refusal:
        parse_number(TypedAnswer.kept(typed, SPANISH))
    assert f"1125 si son miles, o {typed}0 si son decimales" in SPANISH.say(refusal.value.words)
    assert parse_number(TypedAnswer.kept(f"{typed}0", SPANISH)).value == Fraction(9, 8)


def test_a_lesson_marks_and_quotes_a_number_as_it_was_typed():
    lesson = kw.Lesson(kw.KingsInTheCorner(), title="Mil", ask="¿Cuánto?", answer=5000)
    ada = Client(kw.Tutorial([lesson], start=lesson.id, language="es")).open()
    for typed, stays in ("0,25", True), ("5.000", False):
        ada.write("number", typed)
        ada.tap("mark")
        assert (typed in ada.scene["announce"], "number" in ada.keys) == (True, stays)


def test_a_blank_name_stays_blank_and_an_old_stand_in_becomes_blank():
    saved = write_pad(Pad(kw.KingsInTheCorner(), ["Ada"]))
    assert "Player" not in json.dumps(saved)
    old = read_pad(saved | {"names": ["Ada", "Player 2"]})
    assert (old.names, list(map(SPANISH.say, old.sides))) == (("Ada", ""), ["Ada", "Jugador 2"])


def test_a_spreadsheet_has_semicolons_and_is_known_in_any_language():
    pad = Pad(kw.KingsInTheCorner(), ["Zoë; Bo"])
    blank = pad_to_csv(pad, SPANISH)
    pad.write_round(1, [{"left_kings": 1}, {}])
    rows = csv.reader(pad_to_csv(pad, SPANISH).decode("utf-8-sig").splitlines(), delimiter=";")
    assert list(rows) == [["Ronda", "Zoë; Bo", "Jugador 2"], ["1", "10", "0"], ["Total", "10", "0"]]
    for data in blank, pad_to_csv(pad, SPANISH), pad_to_csv(pad, ENGLISH):
        assert "score pad's spreadsheet" in str(likeness_of(data).words)


@pytest.mark.parametrize("rules", GAMES, ids=presets())
def test_printouts_are_wholly_in_spanish(rules):
    card, course = rule_card_page(rules, SPANISH), ours(rules)
    assert (DAGGER in card, "(decisión nuestra)" in card) == (bool(our_rulings(rules)), False)
    for page in card, worksheet_page(course, SPANISH), key_page(course, SPANISH):
        assert ("<html lang='es'>" in page, english_in(page)) == (True, [])


def test_the_party_sheet_is_printed_in_spanish():
    assert split_names("Ana, Luis y Eva") == ["Ana", "Luis", "Eva"]
    ada = visit("?game=canasta&lang=es#party")
    ada.tap("print/tables")
    assert ("Invitado 1 e Invitado 3" in ada.printed[0], english_in(ada.printed[0])) == (True, [])
