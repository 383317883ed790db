"""The rule book: each rule, with a move that keeps it and one that breaks it, or else a question and its answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from kingswidget.app.play import PlayersDraft
from kingswidget.app.rulebook.search import matching
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.companion.party import rules_by_size
from kingswidget.engine.cards import Heap
from kingswidget.engine.definition import definition_of
from kingswidget.engine.game import record_of
from kingswidget.engine.presets import preset_of
from kingswidget.engine.rules import NOTES, Rule, RuleSet, our_rulings, title_of, words_of
from kingswidget.engine.spec import spec_of
from kingswidget.teaching.examples import Example, examples
from kingswidget.teaching.questions import dealt
from kingswidget.ui import labels
from kingswidget.ui.labels import HOW_MANY
from kingswidget.ui.printing.rule_card import rule_card_page
from kingswidget.ui.scenes.blocks import Aloud, Box, Button, Heading, Input
from kingswidget.ui.scenes.build import cards, choice, own_rules, text
from kingswidget.ui.scenes.scene import Page
from kingswidget.ui.scores import sums
from kingswidget.ui.table import sheets
from kingswidget.ui.tabletops import layout_for
from kingswidget.words import Words, joined, msg, sentences

TITLE = msg("The rules of {game}")
LEAD = msg("Where the usual rules are silent we had to choose. Those choices are marked “our ruling”.")
OUR_RULING, FIND = msg("Our ruling"), msg("Find a rule")
NOTHING_FOUND = msg("No rule has “{words}”. Try another word, or clear the box to see them all.")
ONLY_A_WORD = msg("No rule has “{words}”. The card words below do.")
ALLOWED, NOT_ALLOWED, FOR_EXAMPLE = msg("✓ Allowed"), msg("✕ Not allowed"), msg("For example")
LONGEST_SEARCH = 40
_ABOUT_THE_DEAL = ("deal", "first-discard")

Heaps = Sequence[tuple[Words, Heap]]


@dataclass
class Search:
    words: str = ""


class RulebookScreen(Screen):
    def __init__(self, nav: Navigation, platform: Platform, setup: Setup) -> None:
        self._nav, self._platform, self._setup, self._by_size = nav, platform, setup, rules_by_size(setup.rules)
        # The rules depend on how many play, so share that number with the form for choosing players.
        self._players = setup.draft("players", PlayersDraft).value
        self._search = setup.draft("search", Search).value

    @property
    def _rules(self) -> RuleSet:
        return self._players.applied_to(self._setup.rules)

    def scene(self) -> Page:
        nav, platform, rules, typed = self._nav, self._platform, self._rules, self._search.words
        entries = _entries(rules)
        glossary = definition_of(rules).glossary(rules)
        # Search the rules and the glossary together, or a word that only the glossary has would be taken for a typo.
        texts: dict[Rule | str | RuleSet, Words] = {rule: _in_full(rule) for rule in entries}
        texts.update((term, joined(" ", entry)) for term, entry in glossary.items())
        if rules.notes:
            texts[rules] = joined(" ", [NOTES, *rules.notes])
        hits = matching(typed, texts, platform.language)
        found = own_rules(rules) if rules in hits else []
        found += [entries[hit] for hit in hits if isinstance(hit, Rule)]
        terms = {hit: glossary[hit] for hit in hits if isinstance(hit, str)}
        nothing = "" if found else (ONLY_A_WORD if terms else NOTHING_FOUND)(words=typed.strip())
        card = Button(
            "print", labels.PRINT_A_RULE_CARD, lambda: platform.print(rule_card_page(rules, platform.language))
        )
        find = Input("find", FIND, typed, self._find, LONGEST_SEARCH, FIND)
        sizes = choice(HOW_MANY, "count", {size: str(size) for size in self._by_size}, rules.players, self._seat)
        top = Box("paper", [find, sizes, Box("actions", [*nav.menu(), *([card] if spec_of(rules).companion else [])])])
        items = [top, *(found or [Box("paper", [text(nothing, "lead")])])]
        items += [Box("paper", sheets.glossary(terms))] if terms else []
        lead = sentences(LEAD, spec_of(rules).not_played)
        return Page(TITLE(game=preset_of(rules).title), lead, items, announce=nothing)

    def _seat(self, count: int) -> None:
        self._players.count, self._players.in_place_of = count, self._setup.rules.players

    def _find(self, typed: str) -> None:
        self._search.words = typed


def _in_full(rule: Rule) -> Words:
    return sentences(title_of(rule), words_of(rule))


# This is cached because each letter typed in the search box draws the page again.
@lru_cache(maxsize=4)
def _entries(rules: RuleSet) -> dict[Rule, Box]:
    pairs, ours, entries = examples(rules), our_rulings(rules), {}
    for rule in rules.rulebook():
        ruling = [text(OUR_RULING, "ruling")] if rule.id in ours else []
        title = Box("titled", [Heading(title_of(rule)), *ruling, Aloud(_in_full(rule))])
        # Some extreme house rules leave a rule that no position can show.
        pictures = _pictures(rule, *pairs[rule.id]) if rule.id in pairs else []
        entries[rule] = Box("paper", [title, text(words_of(rule), "lead"), *pictures])
    return entries


def _pictures(rule: Rule, right: Example, wrong: Example) -> list[Box]:
    """A rule's examples. Two with the same cards share one picture, or a reader would hunt for a difference."""
    kept, broken = _heaps(rule, right), _heaps(rule, wrong)
    if right.move is None:
        return [Box("examples", [_case("good", FOR_EXAMPLE, right, kept)])]
    if [heap for _, heap in kept] == [heap for _, heap in broken]:
        cases = [_case("good", ALLOWED, right), _case("refusal", NOT_ALLOWED, wrong)]
        return [Box("examples", [Box("example", [_sketch(kept, ())])]), Box("examples", cases)]
    return [Box("examples", [_case("good", ALLOWED, right, kept), _case("refusal", NOT_ALLOWED, wrong, broken)])]


def _heaps(rule: Rule, example: Example) -> Heaps:
    game = example.game()
    if game.phase == "scored" and rule.id in _ABOUT_THE_DEAL:
        game = dealt(game)
    seen = record_of(game).entries[-1].seen_by(game.turn).after
    return layout_for(game.rules).sketch(seen, example.move, example.cards)


def _sketch(heaps: Heaps, marked: Heap) -> Box:
    parts = [Box("part", [cards(heap, marked) if heap else text("", "gap"), text(label)]) for label, heap in heaps]
    return Box("sketch", parts)


def _case(tone: str, verdict: Words, example: Example, heaps: Heaps = ()) -> Box:
    picture = [_sketch(heaps, example.cards)] if heaps else []
    said = [text(example.caption, "name"), text(example.remark), *sums(example.working)]
    return Box(f"example {tone}", [text(verdict, "verdict"), *picture, *said])
