"""The sheets that open over a table: the rule book, the history and the score."""

from collections.abc import Sequence

from kingswidget.engine.cards import parse_heap
from kingswidget.engine.definition import definition_of
from kingswidget.engine.glossary import Glossary
from kingswidget.engine.on_demand import on_first_use
from kingswidget.engine.rules import RuleSet, rules_by_id, title_of, words_of
from kingswidget.engine.words import each_side
from kingswidget.ui.alphabet import alphabetical
from kingswidget.ui.scenes.blocks import Action, Aloud, Block, Box, Button, Heading, Sheet
from kingswidget.ui.scenes.build import cards, own_rules, text
from kingswidget.ui.scores import RoundsGrid, standing, working
from kingswidget.ui.sight import Sight
from kingswidget.ui.table import words
from kingswidget.words import Words, joined

with on_first_use(globals()):
    from kingswidget.teaching.plan import Intro

MOST_STEPS = 300
RULES_STYLE = "rule-sheet"


def glossary(terms: Glossary) -> list[Block]:
    entries = [Box("entry", [text(name, "name"), text(meaning)]) for name, meaning in alphabetical(terms.values())]
    return [Heading(words.CARD_WORDS), *entries]


def rules(rule_set: RuleSet, close: Action) -> Sheet:
    entries = [Box("entry", [text(title_of(rule), "name"), text(words_of(rule))]) for rule in rule_set.rulebook()]
    sheet = showing(
        words.THE_RULES,
        [*own_rules(rule_set, "entry"), *entries, *glossary(definition_of(rule_set).glossary(rule_set))],
        close,
    )
    sheet.style = RULES_STYLE
    return sheet


def history(sight: Sight, names: Sequence[Words], close: Action) -> Sheet:
    entries: list[Block] = [
        Box("entry", [text(words_of(line)) for line in lines])
        for entry in reversed(sight.recent)
        if (lines := entry.narrate(sight.viewer, names))
    ]
    if len(sight.recent) <= sight.played:
        entries.append(text(words.OLDER_STEPS(count=len(sight.recent)), "quiet"))
    return showing(words.HISTORY, entries, close)


def showing(title: Words, items: Sequence[Block], close: Action) -> Sheet:
    return Sheet(title, items, [Button("close", words.BACK_TO_GAME, close, "primary")])


def _workings(sight: Sight, sides: Sequence[Words], winners: Sequence[int]) -> Box:
    columns = [
        Box("side winner" if side in winners else "side", [text(name, "name"), *working(sight.rounds[-1], side)])
        for side, name in enumerate(sides)
    ]
    return Box("sides", columns)


def introduction(title: Words, intro: Intro, begin: Action, instead: Sequence[Button]) -> Sheet:
    parts = [Box("part", [cards(parse_heap(heap)), text(caption)]) for caption, heap in intro.heaps]
    items: list[Block] = [Box("titled", [text(intro.text, "lead"), Aloud(intro.text)]), Box("sketch", parts)]
    return Sheet(title, items, [Button("close", words.BEGIN, begin, "primary wide"), *instead], "intro")


def first_win(sight: Sight, names: Sequence[Words], said: Words, actions: list[Button]) -> Sheet:
    """The score of a round that the viewer's side has won."""
    sides = each_side(names, len(sight.position.scores))
    points = text(standing(sides, sight.rounds[-1].points), "lead")
    return Sheet(words.YOU_WON, [points, text(said), _workings(sight, sides, [0])], actions, "score")


def score(
    sight: Sight, names: Sequence[Words], told_as: Sequence[Words], grid: RoundsGrid, actions: list[Button]
) -> Sheet:
    played, totals, book = sight.rounds[-1], sight.position.scores, rules_by_id(sight.position.rules)
    sides = each_side(names, len(totals))
    ending = [words_of(line) for line in sight.recent[-1].narrate(None, told_as) if line.rule.id != "score"][-1:]
    # The result comes first, as a long working would push it out of sight.
    in_short = [words.THIS_ROUND(standing=standing(sides, played.points))]
    in_short += [words.IN_ALL(standing=standing(sides, totals))] if totals != played.points else []
    items: list[Block] = [
        *(text(said, "lead") for said in ending),
        *(text(line, "name") for line in in_short),
        _workings(sight, sides, sight.winners),
        *grid.blocks(sides, sight.rounds, totals),
        text(joined(" ", [words_of(book["score"]), words_of(book["match"])]), "quiet"),
    ]
    title = words.MATCH_OVER if sight.winners else words.SCORE_OF(number=played.number)
    return Sheet(title, items, actions, "score")
