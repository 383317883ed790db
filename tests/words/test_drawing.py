import pickle

import pytest

import kingswidget as kw
from kingswidget.engine.card_words import RANK_WORDS
from kingswidget.engine.words import WON, YOU
from kingswidget.games.melds.phrases import card_names, some, tally
from kingswidget.words import ENGLISH, capital, figure, joined, language_named, listed, msg, parts_in, with_parts
from kingswidget.words import sentences as in_a_row

SPANISH = language_named("es")
QUEEN, NINE = kw.Card("QH"), kw.Card("9S")


def both(words):
    return ENGLISH.say(words), SPANISH.say(words)


@pytest.mark.parametrize(
    ("who", "points", "english", "spanish"),
    [
        ([YOU], 5000, "You won the match with 5,000 points.", "Ganaste la partida con 5.000 puntos."),
        (["Ada"], 1, "Ada won the match with 1 point.", "Ada ganó la partida con 1 punto."),
        ([YOU, "Inés"], 0, "You and Inés won the match with 0 points.", "Tú e Inés ganaron la partida con 0 puntos."),
        (["a", "b", "c"], -1, "a, b and c won the match with -1 point.", "a, b y c ganaron la partida con -1 punto."),
    ],
)
def test_a_translation_chooses_by_person_and_number(who, points, english, spanish):
    assert both(WON(who=listed(who), points=points)) == (english, spanish)


def test_a_noun_brings_its_article_and_its_plural():
    assert both(card_names((QUEEN, NINE))) == (
        "the queen of hearts and the 9 of spades",
        "la dama de corazones y el 9 de picas",
    )
    assert both(tally(kw.Cards("8H AS AD JC"))) == ("an 8, two aces and a jack", "un 8, dos ases y una jota")
    assert both(some(21, RANK_WORDS[8])) == ("twenty-one 8s", "21 ochos")


def test_our_words_get_a_capital_where_a_sentence_starts_and_a_name_never_does():
    said = msg("{first} went. Then {second} went. {second} stayed.")
    assert str(said(first=QUEEN, second=YOU)) == "Queen of hearts went. Then you went. You stayed."
    assert str(said(first="ada", second=listed(["bo", YOU]))) == "ada went. Then bo and you went. bo and you stayed."
    assert [str(capital(each)) for each in (QUEEN, "ada")] == ["Queen of hearts", "ada"]


def test_a_name_that_ends_a_sentence_gets_one_stop():
    assert str(msg("I am {name}. Go", name="Bob Jr.")) == "I am Bob Jr. Go"


def test_somebodys_own_text_is_never_read_as_a_message():
    typed = "{name} <stock>x</stock> '{ #"
    assert ENGLISH.marked(msg("Hello, {name}!", name=typed)) == [f"Hello, {typed}!"]
    assert SPANISH.say("Hint") == "Hint"


def test_a_term_is_marked_only_for_those_who_ask():
    said = msg("Draw from the <stock>stock</stock>.")
    assert str(said) == "Draw from the stock."
    assert ENGLISH.marked(said) == ["Draw from the ", "stock", "stock", "."]


def test_sentences_in_a_row_each_get_a_stop_and_empty_ones_are_left_out():
    assert str(in_a_row("Go", "", capital(QUEEN), msg("Stop!"), "Now")) == "Go. Queen of hearts. Stop! Now"
    assert joined(" ", ["", ""]) == ""


def test_numbers_take_the_languages_separators():
    assert both(figure(1234.5, ",.1f")) == ("1,234.5", "1.234,5")


def test_a_message_is_a_value_and_no_text():
    said = WON(who=listed([YOU]), points=5)
    assert said == pickle.loads(pickle.dumps(said)) != WON(who=listed([YOU]), points=6)
    assert said != str(said)
    with pytest.raises(TypeError):
        " ".join([said])


def test_the_cards_in_a_message_can_be_found_and_changed():
    said = msg("Put {cards} down.", cards=card_names((QUEEN, NINE)))
    assert list(parts_in(said)) == [QUEEN, NINE]
    changed = with_parts(said, lambda part: kw.Card("QD") if part == QUEEN else part)
    assert str(changed) == "Put the queen of diamonds and the 9 of spades down."


@pytest.mark.parametrize("tag", ["es", "ES", " es-MX ", "es_419"])
def test_a_language_is_known_by_any_of_its_tags(tag):
    assert language_named(tag) is SPANISH


@pytest.mark.parametrize("tag", ["fr", "", None, "../es"])
def test_an_unknown_language_is_refused_by_name(tag):
    with pytest.raises(ValueError, match="language must be one of 'en', 'es'"):
        kw.KingsInTheCorner().rulebook()[0].text_in(tag)


def test_a_program_gets_english_and_can_ask_for_spanish():
    game = kw.Game(kw.KingsInTheCorner(), seed=7)
    step, refusal = game.play("draw"), game.why_not("play 2C N")
    assert (step.text, step.text_in("en")) == ("Player 1 drew a card.",) * 2
    assert step.text_in("es") == "Jugador 1 robó una carta."
    assert "2 de tréboles" in refusal.text_in("es")
    assert refusal.rule.text_in("es") != refusal.rule.text == refusal.rule.text_in("en")


def test_a_message_keeps_a_text_for_each_language_and_form_and_pickles_none():
    queen = RANK_WORDS[12]
    ways = [(ENGLISH, "", False), (ENGLISH, "a", False), (ENGLISH, "a", True), (SPANISH, "a", False)] * 2
    texts = [language.draw(queen, form, capital) for language, form, capital in ways]
    assert texts == ["queen", "a queen", "A queen", "una dama"] * 2
    assert b"dama" not in pickle.dumps(queen)
    assert pickle.loads(pickle.dumps(queen)) == queen
