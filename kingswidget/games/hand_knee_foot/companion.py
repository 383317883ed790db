"""Hand, Knee, and Foot with real cards: its house rules as questions, and what goes on its rule card."""

from kingswidget.companion.form import Section, numerals
from kingswidget.companion.parts import Field
from kingswidget.games.hand_knee_foot.options import HandKneeFoot
from kingswidget.games.melds.companion.common import going_out_fields, make_companion, opening_fields
from kingswidget.games.melds.phrases import canasta_name
from kingswidget.games.melds.settings import settings_of

BOOKS_NEEDED = "How many {books} do you need to go out?"
BOOK_POINTS = "What does a {book} earn?"


def fields(rules: HandKneeFoot) -> list[Field]:
    settings = settings_of(rules)
    headings = ("The deal", "Playing", "Opening", "Going out", "What books earn", "Threes", "What cards are worth")
    deal, playing, opening, out, books, threes, cards = (Section(rules, heading) for heading in headings)
    return [
        deal.choice("players", "How many people are playing?", numerals(4, 6, 8)),
        deal.number("rounds", "How many rounds make a match?"),
        deal.number("decks", "How many decks do you use?", in_force=settings.decks),
        deal.number("hand_size", "How many cards are in a hand?"),
        deal.number("knee_size", "How many cards are in a knee?"),
        deal.number("foot_size", "How many cards are in a foot?"),
        playing.number("cards_drawn", "How many cards do you draw in a turn?"),
        playing.number("book_size", "How many cards make a book?"),
        playing.choice(
            "knee_pickup",
            "When do you pick up your knee?",
            {"first_book": "With your side's first book", "empty_hand": "When your hand is played out"},
        ),
        opening.choice(
            "opening_by", "What makes the opening go up?", {"score": "Your side's total", "round": "Each new round"}
        ),
        *opening_fields(opening),
        *(
            out.number(f"{kind}_books_needed", BOOKS_NEEDED.format(books=canasta_name(settings, kind, 2)))
            for kind in settings.goals
        ),
        *going_out_fields(out),
        *(
            books.number(f"{kind}_book_points", BOOK_POINTS.format(book=canasta_name(settings, kind)), 100)
            for kind in settings.canasta_points
        ),
        threes.number("red_three_points", "What does a red three on the table earn?", 50),
        threes.number("red_three_set_size", "How many red threes make a set?"),
        threes.number("red_three_set_points", "What does a set of red threes earn?", 100),
        threes.number("red_three_penalty", "What does a red three cost if it is left over?", 50),
        threes.number("black_three_penalty", "What does a black three cost if it is left over?", 50),
        cards.number("joker_points", "What is a joker worth?", 5),
        cards.number("two_points", "What is a two worth?", 5),
        cards.number("ace_points", "What is an ace worth?", 5),
        cards.number("high_card_points", "What is a card from 8 to king worth?", 5),
        cards.number("low_card_points", "What is a card from 4 to 7 worth?", 5),
    ]


COMPANION = make_companion(
    fields,
    common_settings={"opening_by": ("round",)},
    card_rules=(
        *("deal", "turn", "draw", "opening", "meld-naturals", "no-wilds", "canasta", "take-pair", "knee", "foot"),
        *("canastas-needed", "match", "blocked-pile", "wild-cards", "meld-size", "red-three", "wild-meld"),
    ),
)
