"""Setting questions. The engine works out each right answer, so none can go stale under a house rule."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from kingswidget.engine.cards import Heap
from kingswidget.engine.errors import InputError
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.rules import Rule, rules_by_id, words_of
from kingswidget.engine.words import side_names
from kingswidget.teaching import words
from kingswidget.teaching.attempt import LEARNER
from kingswidget.teaching.chance import Chance
from kingswidget.teaching.question import Choice, Question
from kingswidget.teaching.syllabus import syllabus_of
from kingswidget.words import Words, figure, msg, sentences

CHOICES = 3

NOT_ONE_ALLOWED = msg("Just one of these moves must be allowed, and the rules allow {number}. Change the moves.")
NOT_ONE_REFUSED = msg("Just one of these moves must break a rule, and the rules refuse {number}. Change the moves.")
READ_ALIKE = msg('Two of these moves would read the same: "{text}" Change one of them.')


def ask(game: Game, rule_id: str, prompt: Words, choices: Iterable[Choice], cards: Heap = ()) -> Question:
    """Make a question whose answer is stated by the rule, so that every choice quotes the rule."""
    rule = rules_by_id(game.rules)[rule_id]
    return _mixed(game, rule_id, prompt, [replace(choice, quoted=rule) for choice in choices], cards)


def _mixed(game: Game, rule_id: str, prompt: Words, choices: Iterable[Choice], cards: Heap = ()) -> Question:
    """A question with its choices in an order that depends on the table, and not on which is right."""
    record = record_of(game)
    chance = Chance(record.seed, f"{rule_id}/{record.position.hands}")
    rule = rules_by_id(game.rules)[rule_id]
    return Question(rule, prompt, tuple(chance.mixed(choices)), game.copy(), cards, any_order=True)


def yes_or_no(game: Game, rule_id: str, prompt: Words, truth: bool) -> Question:
    return ask(game, rule_id, prompt, [Choice(words.YES, right=truth), Choice(words.NO, right=not truth)])


def outcomes(told: Mapping[str, Words], truth: str) -> list[Choice]:
    """Make a choice of each sentence in `told`. The one under the key `truth` is right."""
    return [
        Choice(text, "" if key == truth else words.NOT_HERE, key == truth, is_sentence=True)
        for key, text in told.items()
    ]


def off_by(number: int, right: int) -> Words:
    return words.TOO_FEW if number < right else words.TOO_MANY


def numbers(right: int, slips: Mapping[int, Words], step: int = 1, chance: Chance | None = None) -> list[Choice]:
    """The right number, those that typical slips give, and near misses if there are too few of them.

    With `chance` the right one is as often the least, the middle and the greatest. Without, the first slips are kept.
    """
    wrong = {number: slip for number, slip in slips.items() if number != right}
    kept = [] if chance else list(wrong)[: CHOICES - 1]
    for near in (right - step, right + step, right - 2 * step, right + 2 * step):
        if near > 0 or right < 0 or near > right:
            wrong.setdefault(near, off_by(near, right))
    order = chance.mixed(wrong) if chance else list(wrong)
    below, above = [it for it in order if it < right], [it for it in order if it > right]
    ways = [below[:lower] + above[: CHOICES - 1 - lower] for lower in range(min(len(below) + 1, CHOICES))]
    others = (chance or Chance(right, "numbers")).pick([way for way in ways if set(kept) <= set(way)])
    return [Choice(figure(right), right=True), *(Choice(figure(number), wrong[number]) for number in others)]


def dealt(game: Game) -> Game:
    """Return a copy of a game that is between rounds, with its next round dealt."""
    game = game.copy()
    game.play("deal")
    return game


def how_many_dealt(game: Game, rule_id: str = "deal") -> Question:
    """Ask how many cards each player gets. The learner must be about to deal."""
    size = len(dealt(game).view(LEARNER).hand)
    return ask(game, rule_id, words.HOW_MANY_DEALT, numbers(size, {}, step=2))


def who_starts(game: Game) -> Question:
    """Ask who plays first. The learner must be about to deal."""
    return who_is_first(game, words.WHO_STARTS, dealt(game).turn)


def who_is_first(game: Game, prompt: Words, first: int | None) -> Question:
    choices = []
    for seat, name in enumerate(words.names(game.rules.players)):
        remark = words.STARTS if seat == first else words.DOES_NOT_START
        choices.append(Choice(name, remark(who=name), seat == first))
    return ask(game, "next-round", prompt, choices)


def count_score(
    game: Game, side: int, slips: Mapping[int, Words], step: int = 1, chance: Chance | None = None
) -> Question:
    """Ask for a score in the round that has just ended. `slips` maps typical wrong totals to their explanations."""
    score = game.rounds[-1]
    lines = tuple(line for line in score.lines if line.side == side)
    prompt = words.COUNT_SCORE(who=_side_name(game, [side]))
    cards = tuple(card for line in lines for card in line.cards)
    total = score.points[side]
    left_out = {total - it.points: words.LEFT_OUT(line=words_of(it), points=it.points) for it in lines}
    slips = {**slips, **{number: why for number, why in left_out.items() if 0 < number < total and number not in slips}}
    choices = numbers(total, slips, step, chance)
    worked = [replace(choice, working=lines) for choice in choices]
    return _mixed(game, "score", prompt, worked, cards)


def who_won(game: Game) -> Question:
    """Ask who won a finished match. The wrong choices start with the side that did worst."""
    totals = game.scores
    best = totals[game.winners[0]]
    losers = sorted(set(range(len(totals))) - set(game.winners), key=lambda side: (-abs(totals[side] - best), side))
    choices = []
    for sides in [game.winners, *((side,) for side in losers[: CHOICES - 1])]:
        who = _side_name(game, sides)
        remark = words.TOTAL(who=who, points=totals[sides[0]])
        choices.append(Choice(who, remark, sides == game.winners))
    return ask(game, "match", words.WHO_WON, choices)


def turn_so_far(game: Game) -> Words:
    """Say whether the player has drawn yet. The table does not show that, and a move may be legal only after a draw."""
    position = record_of(game).position
    own, who = position.turn == LEARNER, words.names(game.rules.players)[position.turn]
    if position.phase == "draw":
        return words.JUST_BEGUN[own](who=who)
    drawn = position.phase == "play" and syllabus_of(game.rules).has_drawn(position)
    return words.HAVE_DRAWN[own](who=who) if drawn else ""


def _in_its_turn(question: Question, move: Words = "") -> Question:
    prompt = sentences(turn_so_far(question.game), question.prompt, move)
    return replace(question, prompt=prompt)


def is_allowed(game: Game, written: str, prompt: Words = words.IS_ALLOWED) -> Question:
    """Ask whether one move is allowed."""
    tried = _try(game.copy(), written)
    rule = tried.broken or rule_used(game, written)
    told = tried.remark if tried.broken else words_of(rule)
    yes = Choice(words.YES, told, right=not tried.broken, broken=tried.broken)
    choices = yes, Choice(words.NO, told, right=not yes.right)
    return _in_its_turn(Question(rule, prompt, choices, game.copy()), tried.text)


def rule_used(game: Game, written: str) -> Rule:
    """The rule by which a legal move is made."""
    return game.copy().play(written).narrate()[0].rule


def which_allowed(game: Game, rule_id: str | None, moves: Iterable[str], prompt: Words = "") -> Question:
    """Ask which of several moves is allowed in this position. Exactly one must be."""
    tried = _distinct([_try(game.copy(), move) for move in moves])
    broken = [choice.broken for choice in tried if choice.broken]
    if len(tried) - len(broken) != 1:
        raise InputError(NOT_ONE_ALLOWED(number=len(tried) - len(broken)))
    choices = [replace(choice, right=not choice.broken) for choice in tried]
    return _in_its_turn(_mixed(game, rule_id or broken[0].id, prompt or words.WHICH_ALLOWED, choices))


def catch(game: Game, moves: Iterable[str], prompt: Words = "") -> Question:
    """Ask which move of a turn breaks a rule. Exactly one must, and the choices keep the order of play."""
    turn = game.copy()
    tried = _distinct([_try(turn, move) for move in moves])
    broken = [choice.broken for choice in tried if choice.broken]
    if len(broken) != 1:
        raise InputError(NOT_ONE_REFUSED(number=len(broken)))
    choices = tuple(
        replace(it, right=True) if it.broken else replace(it, remark=words.ALLOWED(told=it.remark)) for it in tried
    )
    who = words.names(game.rules.players)[record_of(game).position.turn]
    return _in_its_turn(Question(broken[0], prompt or words.CATCH(who=who), choices, game.copy()))


def _distinct(tried: list[Choice]) -> list[Choice]:
    for text, times in Counter(choice.text for choice in tried).most_common(1):
        if times > 1:
            raise InputError(READ_ALIKE(text=text))
    return tried


def _try(game: Game, written: str) -> Choice:
    """Make a move if it is legal, and return it as a choice."""
    record = record_of(game)
    move = record.read(written)
    text = syllabus_of(game.rules).describe(record.position, move)
    if refusal := game.why_not(move):
        return Choice(text, words_of(refusal), move=move, is_sentence=True, broken=refusal.rule)
    told = game.play(move).narrate(LEARNER, words.names(game.rules.players))
    # A move may lay several melds, each narrated on its own line. Join those, leaving out the round's score.
    whole = sentences(*(words_of(line) for line in told if line.rule.id != "score"))
    return Choice(text, whole, move=move, is_sentence=True)


def _side_name(game: Game, sides: Sequence[int]) -> Words:
    return side_names(words.names(game.rules.players), len(game.scores), sides)
