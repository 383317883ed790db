"""The sheets that open over a table: the rule book, the history and the score."""

from collections.abc import Sequence

from kingswidget.app import words
from kingswidget.app.scene import Block, button, cards, grid, group, heading, sheet, text
from kingswidget.engine.definition import definition_of
from kingswidget.engine.game import Game, record_of
from kingswidget.engine.rules import RuleSet, rules_by_id
from kingswidget.engine.scores import Round
from kingswidget.engine.words import side_names

MOST_STEPS = 300
# A longer fan could not be read.
MOST_CARDS = 16
_CLOSE = button("close", "Back to the game", "primary")


def glossary(rule_set: RuleSet) -> list[Block]:
    terms = definition_of(rule_set).glossary(rule_set)
    return [group("entry", [text(term.capitalize(), "name"), text(meaning)]) for term, meaning in sorted(terms.items())]


def rules(rule_set: RuleSet) -> Block:
    entries = [group("entry", [text(rule.title, "name"), text(rule.text)]) for rule in rule_set.rulebook()]
    return sheet("The rules", [*entries, heading("Card words"), *glossary(rule_set)], [_CLOSE])


def steps(game: Game, seat: int | None, names: list[str]) -> Block:
    recent = record_of(game).entries[-MOST_STEPS:]
    entries = [
        group("entry", [text(line.text) for line in lines])
        for step in reversed(recent)
        if (lines := step.narrate(seat, names))
    ]
    if len(recent) < len(record_of(game).entries):
        entries.append(text(words.OLDER_STEPS.format(count=MOST_STEPS), "quiet"))
    return sheet("History, newest first", entries, [_CLOSE])


def working(played: Round, side: int) -> list[Block]:
    """One side's score, line by line."""
    items = []
    for line in played.lines:
        if line.side == side:
            items.append(group("line", [text(line.text), text(f"{line.points:,}")]))
            items += [cards(line.cards)] if 0 < len(line.cards) <= MOST_CARDS else []
    return [*items, group("line sum", [text("This round"), text(f"{played.points[side]:,}")])]


def standing(sides: Sequence[str], points: Sequence[int]) -> str:
    """Such as "Ada: 12 · Bob: 3"."""
    return " · ".join(f"{side}: {number:,}" for side, number in zip(sides, points, strict=True))


def sides_of(names: Sequence[str], sides: int) -> list[str]:
    return [side_names(names, sides, [side]) for side in range(sides)]


def totals(sides: Sequence[str], rounds: Sequence[Round], scores: Sequence[int]) -> Block:
    rows = [[str(each.number), *(f"{points:,}" for points in each.points)] for each in rounds]
    return grid([["Round", *sides], *rows, ["Total", *(f"{total:,}" for total in scores)]])


def _in_short(game: Game, sides: list[str]) -> list[str]:
    """The result, which a long working would push out of sight."""
    lines = [words.THIS_ROUND.format(standing=standing(sides, game.rounds[-1].points))]
    if game.scores != game.rounds[-1].points:
        lines.append(words.IN_ALL.format(standing=standing(sides, game.scores)))
    return lines


def score(game: Game, names: list[str], told_as: list[str], actions: list[Block]) -> Block:
    played, book = game.rounds[-1], rules_by_id(game.rules)
    sides = sides_of(names, len(game.scores))
    columns = [
        group("side winner" if side in game.winners else "side", [text(name, "name"), *working(played, side)])
        for side, name in enumerate(sides)
    ]
    ending = [line.text for line in record_of(game).entries[-1].narrate(None, told_as) if line.rule.id != "score"][-1:]
    items = [
        *(text(said, "lead") for said in ending),
        *(text(line, "name") for line in _in_short(game, sides)),
        group("sides", columns),
        totals(sides, game.rounds, game.scores),
        text(f"{book['score'].text} {book['match'].text}", "quiet"),
    ]
    return sheet(words.MATCH_OVER if game.winners else f"The score of round {played.number}", items, actions, "score")
