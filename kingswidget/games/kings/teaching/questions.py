"""Questions on the deal, the score and other players' turns, and the five that close the course."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, product
from itertools import count as counting

from kingswidget.engine.cards import DECK, KING, Card, Heap
from kingswidget.engine.errors import InputError
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.moves import Event
from kingswidget.engine.written import Written
from kingswidget.games.kings import checks
from kingswidget.games.kings.moves import CORNERS, PILES, SIDES, KingsMove
from kingswidget.games.kings.options import KingsInTheCorner, has_pot
from kingswidget.games.kings.position import KingsPosition
from kingswidget.games.kings.scoring import pot_after
from kingswidget.games.kings.teaching import puzzles
from kingswidget.games.kings.teaching.scramble import scramble
from kingswidget.games.kings.teaching.tables import OTHER_HANDS, after, table, turned
from kingswidget.games.kings.words import lead_card
from kingswidget.games.kings.written import write
from kingswidget.teaching import questions, words
from kingswidget.teaching.attempt import LEARNER
from kingswidget.teaching.chance import Chance, teaching_seed
from kingswidget.teaching.lesson import on_demand
from kingswidget.teaching.question import Choice, Question
from kingswidget.teaching.questions import ask, dealt, numbers, outcomes
from kingswidget.words import msg

HOW_MANY_PILES = msg("How many cards does the dealer turn face up to start the piles?")
NOT_CORNERS = msg("The <corner>corners</corner> get no card.")
DEALT_KING = msg("You deal, and turn up the {card} at a side. What do you do with it?")
KING_GOES = {
    "side": msg("Leave it there."),
    "corner": msg("Put it in a <corner>corner</corner>."),
    "stock": msg("Put it back in the <stock>stock</stock>."),
}
KING_AS_CARD = msg("That counts a king like any other card.")
BY_RANK = msg("That adds up the numbers on the cards.")
COUNT_POT = msg(
    "You went out with {chips, plural, one {# <chip>chip</chip>} other {# <chip>chips</chip>}} in the <pot>pot</pot>. "
    "Count the cards left too. What do you score?"
)
KING_AS_MORE = msg(
    "That counts a king as {chips, plural, one {# <chip>chip</chip>} other {# <chip>chips</chip>}}. "
    "It costs one, like any card."
)
WHO_WON_ROUND = msg("Who won this <round>round</round>?")
HAS_CARDS = msg("{who} still had cards.")
RIVAL = 1
# The rules that the wrong answers break. One that is named twice comes up more often.
CARD_SLIPS = ("build-colour", "build-colour", "build-down", "build-down", "king-corner", "ace-low")
PILE_SLIPS = ("move-pile", "move-pile", "move-pile", "corner-stays", "king-pile")
MOST_TRIES, KING_ODDS, MOST_PASSES = 5, 2, 8


def _turned_up(game: Game) -> list[Event]:
    """The cards that the last deal laid face up."""
    return [event for event in record_of(game).entries[-1].events if event.kind == "dealt" and event.target in PILES]


def _dealt_kings(game: Game) -> list[Card]:
    return [card for event in _turned_up(game) for card in event.cards if card.rank == KING]


def seed_that_deals(rules: KingsInTheCorner, written: Written, kings: int) -> int:
    """The first seed whose next deal turns up this many kings."""
    seeds = counting(teaching_seed(0))
    return next(seed for seed in seeds if len(_dealt_kings(dealt(Game.from_position(rules, written, seed)))) == kings)


def how_many_piles(game: Game) -> Question:
    """For a game that has just been dealt."""
    choices = numbers(len(_turned_up(game)), {len(PILES): NOT_CORNERS})
    return ask(game, "deal", HOW_MANY_PILES, choices)


def dealt_king(game: Game) -> Question:
    """For a game whose next deal turns up a king."""
    ahead = dealt(game)
    king, piles = _dealt_kings(ahead)[0], ahead.position()["piles"]
    place = next(index for index, name in enumerate(PILES) if king in piles[name].split())
    choices = outcomes(KING_GOES, "corner" if place in CORNERS else "side")
    return ask(game, "dealt-king", DEALT_KING(card=king), choices, (king,))


def count_score(game: Game, chance: Chance | None = None) -> Question:
    return (_count_pot if has_pot(_position(game).rules) else _count_penalty)(game, chance)


def _position(game: Game) -> KingsPosition:
    position = record_of(game).position
    assert isinstance(position, KingsPosition)
    return position


def _count_pot(game: Game, chance: Chance | None) -> Question:
    """For a game in which the learner has just gone out."""
    position = _position(game)
    left: Heap = sum(position.hands, ())
    usual = KingsInTheCorner().king_penalty
    too_many = game.rounds[-1].points[LEARNER] + (usual - 1) * sum(card.rank == KING for card in left)
    slips = {too_many: KING_AS_MORE(chips=usual)}
    question = questions.count_score(game, LEARNER, slips, chance=chance)
    return replace(question, prompt=COUNT_POT(chips=position.pot), cards=left)


def _count_penalty(game: Game, chance: Chance | None) -> Question:
    hand = game.view(RIVAL).hand
    slips = {len(hand): KING_AS_CARD, sum(card.rank for card in hand): BY_RANK}
    return questions.count_score(game, RIVAL, slips, chance=chance)


def who_won_round(game: Game) -> Question:
    """For a game in which somebody has just gone out."""
    choices = [
        Choice(name, HAS_CARDS(who=name) if held else "", not held)
        for name, held in zip(words.names(game.rules.players), game.view(0).hand_sizes, strict=True)
    ]
    return ask(game, "going-out", WHO_WON_ROUND, choices)


def catch(moves: str) -> Callable[[Game], Question]:
    """The next player holds the learner's cards, and makes these moves with them."""

    def question(game: Game) -> Question:
        theirs = Game.from_position(game.rules, turned(game.position(), RIVAL))
        return questions.catch(theirs, moves.split(";"))

    return question


def near_target(rules: KingsInTheCorner) -> list[int]:
    """Totals from which the match ends if seat 0 goes out. With three or more and no pot, seat 0 need not win it."""
    most = rules.target - 1
    ours, theirs = (most, most * 3 // 5) if has_pot(rules) else (most * 3 // 5, most)
    return [ours, theirs, most // 5, most * 4 // 5, most // 2, most * 2 // 3][: rules.players]


def check(rules: KingsInTheCorner, chance: Chance) -> list[Question]:
    return [
        _which_allowed(rules, chance, "play", CARD_SLIPS),
        _which_allowed(rules, chance, "move", PILE_SLIPS),
        _catch(rules, chance),
        count_score(_last_round(rules, chance, winner=0), chance),
        _who_won(rules, chance),
    ]


def _which_allowed(rules: KingsInTheCorner, chance: Chance, verb: str, rule_ids: Sequence[str]) -> Question:
    """One legal move, and tempting ways to break two of the rules. No two share a card, which would be a clue."""
    while True:
        broken = chance.mixed(rule_ids)[: questions.CHOICES - 1]
        position = scramble(rules, chance, OTHER_HANDS)
        legal = sorted(move for move in checks.plays(position) if move.verb == verb)
        # A king can always start a corner, so it would be the answer too often.
        if chance.below(KING_ODDS):
            legal = [move for move in legal if position.piles[move.target]]
        kinds = [legal, *(puzzles.tempting(position, rule_id) for rule_id in broken)]
        # Four empty corners would make one move four times as likely.
        kinds = [list({_cards(position, move): move for move in moves}.values()) for moves in kinds]
        if apart := [moves for moves in product(*kinds) if _share_no_card(position, moves)]:
            game, moves = Game.from_position(rules, write(position)), chance.pick(apart)
            return questions.which_allowed(game, questions.rule_used(game, moves[0]).id, moves)


def _cards(position: KingsPosition, move: KingsMove) -> Heap:
    return lead_card(position, move), *position.piles[move.target][-1:]


def _share_no_card(position: KingsPosition, moves: Sequence[KingsMove]) -> bool:
    cards = [card for move in moves for card in _cards(position, move)]
    return len(set(cards)) == len(cards)


def _catch(rules: KingsInTheCorner, chance: Chance) -> Question:
    """Three moves of a turn. The one that breaks a rule is as often first, second and third."""
    place = chance.below(questions.CHOICES)
    while True:
        plan = puzzles.exercise(rules, chance, chance.pick(CARD_SLIPS + PILE_SLIPS))
        assert plan
        wrong, solution = plan.wrong.split(";"), plan.solution.split(";")
        if len(wrong) - 1 == place:
            # Two of the moves may read the same.
            with suppress(InputError):
                moves = [*wrong, *solution[place:]][: questions.CHOICES]
                return catch(";".join(moves))(on_demand(rules, plan).start())


def _who_won(rules: KingsInTheCorner, chance: Chance) -> Question:
    """A tie would stand out by its length. Only a tiny target makes one hard to avoid."""
    games = (_last_round(rules, chance, winner=chance.below(rules.players)) for _ in range(MOST_TRIES))
    first = next(games)
    return questions.who_won(next((game for game in chain([first], games) if len(game.winners) == 1), first))


def _last_round(rules: KingsInTheCorner, chance: Chance, winner: int) -> Game:
    """`winner` has just gone out and ended the match. The next seat is left with a king or two, and more."""
    deck = chance.mixed(DECK)
    kings = [card for card in deck if card.rank == KING]
    others = [card for card in deck if card.rank != KING]
    piles = " / ".join(others.pop() for _ in SIDES)
    last = kings.pop()
    rival = kings[: 1 + chance.below(2)] + others[: 1 + chance.below(7)]
    scores = [chance.below(rules.target) for _ in range(rules.players)]
    scores[LEARNER if has_pot(rules) else RIVAL] = rules.target - 1
    pot = pot_after(rules, passes=chance.below(MOST_PASSES)) if has_pot(rules) else 0
    laid_out = table(rules, last, piles, rival=" ".join(rival), scores=scores, pot=pot)
    written = Game.from_position(rules, laid_out).position()
    return after(rules, turned(written, winner), f"play {last} NE")
