"""The rules of Kings in the Corner, each over a written-out position."""

import pytest

import kingswidget as kw
from kingswidget.engine.cards import DECK, parse_heap
from kingswidget.games.kings.play import deal

PILES = {"N": "5C", "E": "9D 8S 7H", "S": "AH", "W": "8C", "NE": "KH"}


def table(hand, other="9C 2S", piles=PILES, stock="2D 3D", phase="play", scores=(0, 0), **house_rules):
    position = {"hands": [hand, other], "piles": piles, "stock": stock, "phase": phase, "scores": scores}
    return kw.Game.from_position(kw.KingsInTheCorner(**house_rules), position)


def play(game, *moves):
    return [game.play(move) for move in moves][-1]


@pytest.mark.parametrize(
    ("move", "rule", "text"),
    [
        ("play 4S N", "build-colour", "The 4 of spades is black, and so is the 5 of clubs. You need a red 4."),
        ("play 6D N", "build-down", "The 6 of diamonds is not one lower than the 5 of clubs. You need a red 4."),
        ("play KS N", "build-down", "The king of spades is the highest card, so it goes in an empty corner. The 5"),
        ("play KS S", "ace-low", "The king of spades cannot go on the ace of hearts."),
        ("play 4S SE", "king-corner", "The 4 of spades cannot start a corner. You need a king."),
        ("play 4H N", "turn", "The 4 of hearts is not in your hand."),
        ("play 7H W", "move-pile", "The 7 of hearts is in a pile, so it cannot move alone."),
        ("move E W", "move-pile", "Look at the bottom card, the 9 of diamonds, not the top card. The 8 of clubs needs"),
        ("move N W", "move-pile", "This pile's bottom card is the 5 of clubs. The 8 of clubs needs a red 7."),
        ("move N SE", "king-pile", "This pile's bottom card is the 5 of clubs. To start a corner, you need a king"),
        ("move NE SE", "corner-stays", "The king of hearts is in a corner, so its pile stays there."),
        ("move SE N", "move-pile", "There is no pile there to move."),
        ("draw", "draw", "You have your card for this turn."),
        ("deal", "next-round", "This round is not over yet."),
    ],
)
def test_a_refusal_names_the_cards_the_rule_and_what_would_fit(move, rule, text):
    refusal = table("4S 6D KS").why_not(move)
    assert refusal.rule.id == rule
    assert refusal.text.startswith(text)


def test_a_card_that_is_not_in_the_hand_is_refused_alike_wherever_it_is():
    game = table("4S")
    assert {game.why_not(f"play {card} N").rule.id for card in ("9C", "2D", "QH")} == {"turn"}


def test_the_deal_gives_seven_each_and_four_sides_and_passes_left():
    game = kw.Game(kw.KingsInTheCorner(players=3, target=500), seed=1)
    for starter in (0, 1, 2, 0):
        view = game.view(0)
        assert (view.turn, view.phase, view.hand_sizes, view.stock_size) == (starter, "draw", (7, 7, 7), 27)
        assert [len(pile) for pile in view.piles.values()] == [1, 1, 1, 1, 0, 0, 0, 0]
        while game.phase != "scored":
            game.play(game.hint())
        assert game.why_not("draw").rule.id == "next-round"
        assert game.play("deal").seat == starter


@pytest.mark.parametrize(
    ("dealt_king", "piles"),
    [("stays", ["KS", "5C", "6C", "7C", "", "", "", ""]), ("corner", ["8C", "5C", "6C", "7C", "KS", "KH", "", ""])],
)
def test_a_dealt_king_stays_or_goes_to_a_corner_even_twice_over(dealt_king, piles):
    top = parse_heap("8C KH 7C 6C 5C KS 2D 2H")
    deck = (*(card for card in DECK if card not in top), *top)
    position, _ = deal(kw.KingsInTheCorner(hand_size=1, dealt_king=dealt_king), deck, 1, (0, 0))
    assert [" ".join(pile) for pile in position.piles] == piles


def test_only_the_player_who_draws_is_told_the_card():
    step = table("4S", phase="draw").play("draw")
    assert step.text == step.narrate(1)[0].text == "Player 1 drew a card."
    assert step.narrate(0, ["Ada", "Bob"])[0].text == "Ada drew the 3 of diamonds."


def test_the_draw_is_skipped_once_the_stock_is_empty():
    game = table("4S", stock="2D", phase="draw")
    assert "stock is empty" in game.play("draw").text
    game.play("end")
    assert (game.turn, game.phase) == (1, "play")
    assert "stock is empty" in game.why_not("draw").text


def test_drawing_at_the_end_but_not_after_going_out():
    game = table("4H 6S", phase="draw", draw="end")
    assert "as your turn ends" in game.why_not("draw").text
    out = game.copy()
    play(game, "play 4H N", "end")
    assert game.view(0).hand == ("3D", "6S")
    play(out, "play 4H N", "play 6S E")
    assert (out.phase, out.view(0).stock_size) == ("scored", 2)


def test_drawing_when_stuck_only_after_a_turn_with_no_move():
    game = table("4H 6S", draw="when_stuck")
    play(game, "play 4H N", "end", "end")
    assert (game.view(0).hand_sizes, game.turn) == ((1, 3), 0)


def test_kings_must_reach_a_corner_even_by_way_of_a_side():
    game = table("KS 4H 9S", piles={"N": "5C"}, must_play="kings")
    assert "king of spades can go to a corner" in game.why_not("end").text
    game.play("play KS E")
    assert "end" not in game.legal_moves()
    game.play("move E SW")
    assert game.why_not("end") is None


def test_everything_must_be_played_piles_too():
    game = table("4H 9S", piles={"N": "5C", "E": "JD", "S": "3C", "W": "JH"}, must_play="everything")
    assert "play the 4 of hearts" in game.why_not("end").text
    game.play("play 4H N")
    assert "move the pile with the 3 of clubs" in game.why_not("end").text


def test_a_round_is_blocked_after_everyone_in_a_row_does_nothing():
    game = table("4H 9S", stock="", phase="draw")
    play(game, "end", "end")
    assert (game.phase, game.scores) == ("scored", (2, 2))
    game.undo()
    game.undo()
    play(game, "play 4H N", "end", "end")
    assert game.phase == "play"


def test_the_score_is_told_line_by_line():
    step = table("4H", other="KS KC 2S", king_penalty=5, scores=(0, 7)).play("play 4H N")
    assert [line.text for line in step.narrate(names=["Ada", "Bob"])][-3:] == [
        "Bob: 1 card left × 1 point = 1.",
        "Bob: 2 kings left × 5 points = 10.",
        "Bob scored 11 points this round. That makes 18 in all.",
    ]


@pytest.mark.parametrize(
    ("scores", "phase", "winners"), [((0, 47), "scored", ()), ((0, 48), "over", (0,)), ((50, 48), "over", (0, 1))]
)
def test_the_match_ends_at_the_target_and_the_lowest_total_wins(scores, phase, winners):
    game = table("4H", scores=scores)
    game.play("play 4H N")
    assert (game.phase, game.winners) == (phase, winners)


def test_the_rule_book_is_worded_from_the_house_rules():
    rules = kw.KingsInTheCorner(target=25, hand_size=5, king_penalty=3, draw="end", must_play="everything")
    book = {rule.id: rule.text for rule in rules.rulebook()}
    assert "25 points" in book["match"]
    assert "5 cards" in book["deal"]
    assert "A king costs 3 points" in book["score"]
    assert "as your turn ends" in book["draw"]
    assert "may not end" in book["end-turn"]
    assert "our ruling" in book["corner-stays"]


@pytest.mark.parametrize("players", range(2, 7))
def test_the_normal_bot_makes_every_play_it_can(players):
    game = kw.Game(kw.KingsInTheCorner(players=players, target=20), seed=players)
    while game.turn is not None:
        advice = kw.bot("normal")(game.view(game.turn), None)
        assert (advice.move == "end") == (game.legal_moves() == ("end",))
        game.play(advice.move)
