"""Questions for the meld games. Each one plays the cards, and reads its answer from what the engine did."""

from itertools import count

from kingswidget.engine.cards import ACE, Heap
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.moves import Event
from kingswidget.engine.record import Record
from kingswidget.engine.rules import RuleSet, rules_by_id
from kingswidget.games.melds.checks import still_to_open
from kingswidget.games.melds.phrases import canasta_name, tally
from kingswidget.games.melds.position import MeldPosition
from kingswidget.games.melds.ranks import RED_THREES
from kingswidget.games.melds.settings import Settings
from kingswidget.games.melds.shapes import meld_kind
from kingswidget.games.melds.teaching.shorthand import with_suits
from kingswidget.games.melds.teaching.tables import passed_left
from kingswidget.teaching import questions, words
from kingswidget.teaching.attempt import LEARNER, ONE_TURN
from kingswidget.teaching.chance import Chance, teaching_seed
from kingswidget.teaching.goals import read_goal
from kingswidget.teaching.plan import Ask
from kingswidget.teaching.question import Question
from kingswidget.teaching.questions import ask, numbers, off_by, outcomes, yes_or_no
from kingswidget.teaching.syllabus import syllabus_of
from kingswidget.teaching.task import trail_of
from kingswidget.words import Words, msg

HOW_MANY_DRAWN = msg("How many cards do you draw?")
HOW_MANY_TAKEN = msg("If you take the <pile>pile</pile>, how many of its cards do you get, with the top one?")
ONLY_TOP = msg("That is just the <top_card>top card</top_card>.")
TOP_SEVEN = msg("Some games take just seven cards, but not this one.")
WHOLE_PILE = msg("That is the whole <pile>pile</pile>. Some games take it all, but not this one.")
HAND_AND_FOOT_TAKE = 7
WORTH = msg("How many points are {cards} worth?")
BY_NUMBER = msg("That adds up the numbers on the cards.")
TO_OPEN = msg("How many points does your <side>side</side> need to open?")
OPENED_WITH = msg("How many points counted toward your <opening>opening</opening>?")
WITH_BURIED = msg("That counts the <buried_card>buried cards</buried_card> too.")
BONUS = msg("What bonus does your new {noun} earn?")
OTHER_BONUS = msg("That is for {kind, a}.")
RED_THREE_POINTS = msg("How many points does your <side>side</side> get for <red_three>red threes</red_three>?")
OTHER_SIGN = msg("Check if they add points or cost points.")
HAND_FORGOTTEN = msg("That leaves out the cards that were not melded.")
HAND_ADDED = msg("Cards that were not melded cost points. They do not add any.")
HOW_MANY_DEALT = msg(
    "How many cards does the dealer put in each {place, select, knee {<knee>knee</knee>} foot {<foot>foot</foot>} "
    "other {hand}}?"
)
UPCARD = msg("The dealer turns up the {card} to start the <pile>pile</pile>. What happens to it?")
UPCARD_GOES = {
    "upcard": msg("It stays on top."),
    "cover": msg("The next card covers it."),
    "put-back": msg("It goes back in the <stock>stock</stock>."),
}
WHO_STARTS = msg("{who, select, you {You are} other {{who} is}} the dealer. Who goes first?")


def _position(game: Game) -> MeldPosition:
    position = record_of(game).position
    assert isinstance(position, MeldPosition)
    return position


def _settings(game: Game) -> Settings:
    return _position(game).settings


def _events(game: Game, *kinds: str) -> list[Event]:
    return [event for entry in record_of(game).entries for event in entry.events if event.kind in kinds]


def _cards(game: Game, *kinds: str) -> Heap:
    return tuple(card for event in _events(game, *kinds) for card in event.cards)


def _after(game: Game, moves: list[str]) -> Game:
    game = game.copy()
    for move in moves:
        game.play(move)
    return game


def may(rule_id: str, prompt: Words, moves: str) -> Ask:
    """Yes or no: is the last of these moves allowed?"""

    def question(game: Game) -> Question:
        *first, last = with_suits(game, moves)
        return yes_or_no(game, rule_id, prompt, not _after(game, first).why_not(last))

    return question


def predict(rule_id: str, prompt: Words, moves: str, goal: str, *, unless: bool = False) -> Ask:
    """The answer is yes if these moves meet the goal, or else `unless` they do."""

    def question(game: Game) -> Question:
        ahead = _after(game, with_suits(game, moves))
        met = read_goal(syllabus_of(game.rules).goals(game.rules), goal)
        return yes_or_no(game, rule_id, prompt, met(trail_of(ahead, ONE_TURN)[-1]) != unless)

    return question


def how_many_drawn(game: Game) -> Question:
    drawn = _cards(_after(game, ["draw"]), "draw")
    return ask(game, "draw", HOW_MANY_DRAWN, numbers(len(drawn), {}))


def how_many_taken(take: str) -> Ask:
    def question(game: Game) -> Question:
        taken = _cards(_after(game, with_suits(game, take)), "take", "buried")
        choices = numbers(
            len(taken), {1: ONLY_TOP, len(_position(game).discard): WHOLE_PILE, HAND_AND_FOOT_TAKE: TOP_SEVEN}
        )
        return ask(game, "take-pile", HOW_MANY_TAKEN, choices)

    return question


def worth(written: str) -> Ask:
    """What some cards of the learner's hand are worth."""

    def question(game: Game) -> Question:
        cards = _cards(_after(game, with_suits(game, f"meld {written}")), "meld", "add")
        slips = {sum(1 if card.rank == ACE else card.rank for card in cards): BY_NUMBER}
        choices = numbers(_settings(game).points(cards), slips, step=10)
        return ask(game, "card-values", WORTH(cards=tally(cards)), choices, cards)

    return question


def to_open(game: Game) -> Question:
    minimum = still_to_open(_position(game), LEARNER)
    nearest = sorted(_settings(game).minimums, key=lambda other: abs(other - minimum))
    choices = numbers(minimum, {other: off_by(other, minimum) for other in nearest}, step=20)
    return ask(game, "opening", TO_OPEN, choices)


def opened_with(game: Game) -> Question:
    """For a game in which the learner has opened by taking the pile."""
    settings, cards = _settings(game), _events(game, "open")[0].about
    slips = {settings.points(cards + _cards(game, "buried")): WITH_BURIED}
    choices = numbers(settings.points(cards), slips, step=10)
    return ask(game, "take-opening", OPENED_WITH, choices, cards)


def bonus(game: Game) -> Question:
    """For a game in which the learner has finished a canasta."""
    settings, meld = _settings(game), _events(game, "canasta")[0].about
    rule_id = "book-score" if "book-score" in rules_by_id(game.rules) else "canasta"
    right = settings.canasta_points[meld_kind(settings, meld)]
    others = sorted(settings.canasta_points.items(), key=lambda item: abs(item[1] - right))
    slips = {points: OTHER_BONUS(kind=canasta_name(settings, kind)) for kind, points in others}
    choices = numbers(right, slips, step=100)
    return ask(game, rule_id, BONUS(noun=settings.noun), choices, meld)


def red_three_points(game: Game) -> Question:
    """For a game whose round has just ended."""
    ours = [line for line in game.rounds[-1].lines if line.side == LEARNER and RED_THREES.intersection(line.cards)]
    points, cards = sum(line.points for line in ours), tuple(card for line in ours for card in line.cards)
    choices = numbers(points, {-points: OTHER_SIGN}, step=100)
    return ask(game, "red-three-score", RED_THREE_POINTS, choices, cards)


def count_score(game: Game, chance: Chance | None = None) -> Question:
    """For a game whose round has just ended."""
    points = [line.points for line in game.rounds[-1].lines if line.side == LEARNER]
    slips = {sum(map(abs, points)): HAND_ADDED, sum(max(each, 0) for each in points): HAND_FORGOTTEN}
    return questions.count_score(game, LEARNER, slips, step=10, chance=chance)


def catch(moves: str) -> Ask:
    """The next player holds the learner's cards, and makes these moves with them."""

    def question(game: Game) -> Question:
        theirs = Game.from_position(game.rules, passed_left(game.position()))
        return questions.catch(theirs, with_suits(theirs, moves))

    return question


def _dealt(game: Game) -> Game:
    """The game after the deal that is due. A match of one round has only its first deal."""
    return questions.dealt(game) if game.phase == "scored" else Game(game.rules, record_of(game).seed)


def how_many_dealt(place: str) -> Ask:
    def question(game: Game) -> Question:
        sizes = {event.target: len(event.cards) for event in _events(_dealt(game), "dealt")}
        choices = numbers(sizes[place], {}, step=2)
        return ask(game, "deal", HOW_MANY_DEALT(place=place), choices)

    return question


def _bad_upcards(game: Game) -> list[Event]:
    return _events(_dealt(game), "cover", "put-back")


def seed_with_bad_upcard(rules: RuleSet, round_number: int) -> int:
    """The first seed whose deal for this round turns up a card that cannot start the pile."""

    def bad(seed: int) -> bool:
        events = Record(rules, seed).deal(round_number, (0,) * rules.sides)[1]
        return any(event.kind in ("cover", "put-back") for event in events)

    return next(filter(bad, count(teaching_seed(3))))


def bad_upcard(game: Game) -> Question:
    event = _bad_upcards(game)[0]
    choices = outcomes(UPCARD_GOES, event.kind)
    return ask(game, "first-discard", UPCARD(card=event.about[0]), choices)


def who_starts(game: Game) -> Question:
    if game.phase == "scored":
        return questions.who_starts(game)
    names, ahead = words.names(game.rules.players), _dealt(game)
    dealer, first = (_events(ahead, kind)[0].seat for kind in ("deal", "first"))
    return questions.who_is_first(game, WHO_STARTS(who=names[dealer]), first)
