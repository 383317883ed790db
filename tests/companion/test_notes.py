"""A family's own sentences go wherever its house rules go, stay text, and change nothing in the play."""

from html import escape

import pytest

import kingswidget as kw
from kingswidget.app.shell.link import read_link, write_link
from kingswidget.companion.rule_files import rules_from_text, rules_to_text
from kingswidget.engine.errors import InputError
from kingswidget.engine.file_kinds import RULES, likeness_of
from kingswidget.engine.rules import YOURS_TO_ENFORCE
from kingswidget.engine.spec import presets
from kingswidget.teaching.course_files import course_from_text, course_to_text
from kingswidget.ui.printing.rule_card import rule_card_page
from kingswidget.words import ENGLISH
from tests.app.client import visit, words_in

NOTES = (
    "The loser makes the TEA.",
    'Rule #1: 1,500 & 50% off, "Nana" says + \\ <b>no</b>; [[lesson]]',
    "¡Ñandú! 🂡 Don't peek.",
)
KINGS = kw.KingsInTheCorner(notes=NOTES)


@pytest.mark.parametrize("name", presets())
def test_they_come_back_from_a_file_a_link_a_course_and_a_save(name, tmp_path):
    rules = presets()[name].rules(notes=list(NOTES))
    text = rules_to_text(rules)
    assert (rules_from_text(text), likeness_of(text.encode()).kind) == (rules, RULES)
    assert read_link(write_link(rules)).rules == read_link(write_link(rules) + ".").rules == rules
    assert course_from_text(course_to_text("", rules, [{"use": kw.course(rules)[0].id}])).rules == rules
    kw.Game(rules, 1).save(tmp_path / "game.json")
    assert kw.load(tmp_path / "game.json").rules.notes == NOTES


@pytest.mark.parametrize("name", presets())
def test_they_change_no_rule_and_are_printed_as_text(name):
    usual, rules = presets()[name].rules(), presets()[name].rules(notes=NOTES)
    assert (rules.rulebook(), kw.Game(rules, 1).legal_moves()) == (usual.rulebook(), kw.Game(usual, 1).legal_moves())
    for page in rule_card_page(rules, ENGLISH), rules.rulebook()._repr_html_():
        assert ([escape(note) in page for note in NOTES], "<b>no</b>" in page) == ([True] * 3, False)


@pytest.mark.parametrize(
    "line",
    [
        'notes = ["One.", "No #2."] # ours',
        "Notes = [\u201cOne.\u201d, \u201cNo #2.\u201d]",
        'notes = [\r\n  " One. ",  # first\r\n\r\n  "No  #2.",\r\n]',
        'notes = "One.\\nNo #2."',
    ],
)
def test_they_are_read_as_people_type_them(line):
    assert rules_from_text(f"game = kings#ours\n{line}").notes == ("One.", "No #2.")


@pytest.mark.parametrize(
    ("notes", "cause"),
    [
        (["a"] * 9, "9 lines, and the limit is 8"),
        (["a" * 501], "501 characters, and the limit is 500"),
        ([3], "a list of sentences"),
        (None, "a list of sentences"),
        (["a\x00"], "cannot be shown"),
    ],
)
def test_bad_ones_are_refused(notes, cause):
    with pytest.raises(InputError, match=cause):
        kw.Canasta(notes=notes)


def test_typed_in_the_form_they_show_in_the_rule_book_at_the_table_and_beside_a_verdict():
    ada = visit("?game=kings#house")
    ada.write("sentences/notes", "a\n" * 9)
    assert "That is 9 lines, and the limit is 8." in words_in(ada.scene)
    ada.write("sentences/notes", "\n\n".join(NOTES))
    ada.tap("use")
    bo = visit("?" + ada.share().partition("?")[2])
    assert bo.session.setup.rules == KINGS

    def shows_them():
        return all(words in words_in(bo.scene) for words in (*NOTES, str(YOURS_TO_ENFORCE)))

    bo.tap("go/rules")
    assert shows_them()
    bo.write("find", "tea")
    assert shows_them()
    bo.write("find", "corner")
    assert not shows_them()
    bo.tap("go/menu", "go/play", "open/rules")
    assert shows_them()
    bo.reload("?game=kings#ask").tap("go/ask/card", "pick/card", "card/card/4S", "pick/top", "card/top/5C", "judge")
    assert (shows_them(), "Check your own rules too." in words_in(bo.scene["items"][-1])) == (True, True)


def test_a_new_note_interrupts_no_game_and_no_pad():
    ada = visit("?game=kings&mode=score")
    ada.tap("enter", "count/1/left_kings/1", "record", "go/menu", "go/play", "felt/stock")
    before = ada.game.position()
    ada.tap("go/menu", "go/house")
    ada.write("sentences/notes", "Tea")
    ada.tap("use")
    assert "other house rules" not in words_in(ada.scene)
    ada.tap("go/play")
    assert (ada.scene["problem"], ada.game.position()) == ("", before)
    ada.tap("go/menu", "go/score")
    assert ("enter" in ada.keys, "go/score/switch" in ada.keys, ada.pad.totals) == (True, False, (0, 10))


def test_a_note_with_no_quotes_keeps_a_number_sign():
    assert rules_from_text("game = kings\nNotes = Rule #1 is be kind # ours").notes == ("Rule #1 is be kind",)
