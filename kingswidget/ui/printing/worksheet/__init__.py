"""A course on paper: the pupil's sheets, and the key, which is a document of its own."""

from html import escape
from typing import Any

from kingswidget.companion.rule_card import rule_card
from kingswidget.engine.errors import InputError
from kingswidget.engine.presets import preset_of
from kingswidget.engine.rules import RuleSet
from kingswidget.teaching.courses import Course
from kingswidget.teaching.lesson import task_of
from kingswidget.teaching.words import sentences
from kingswidget.ui.printing.document import document
from kingswidget.ui.printing.worksheet import cards, words
from kingswidget.ui.printing.worksheet.diagram import Diagram, paragraph
from kingswidget.ui.printing.worksheet.sheet import Exercise
from kingswidget.ui.tabletops import tabletop_of

_STYLE = """
@page { margin-bottom: 13mm; @bottom-center { content: counter(page); font: 9pt Arial, sans-serif } }
body { font-size: 12pt; line-height: 1.2; overflow-wrap: anywhere }
header { align-items: flex-end; border-color: #000 }
.pupil { display: flex; gap: 6mm; margin-top: 7mm; font-weight: bold }
.pupil span { flex: 1; border-bottom: .3mm solid }
.pupil span:first-child { flex: 3 }
.about, .facts { margin-top: 1.5mm; font-size: 10pt }
section { margin-top: 5mm; padding-top: 1.2mm; border-top: .6mm solid; break-inside: avoid }
.cards, .choice, li { break-inside: avoid }
h2 { font-size: 14pt }
.choices + .say, figure + .say { margin-top: 3.5mm }
.say { margin-top: 1.5mm; white-space: pre-line }
.caption { font-style: italic; white-space: pre-line }
figure { margin-top: 1.5mm }
figcaption { margin-bottom: .6mm; font-size: 10pt; font-weight: bold }
figcaption + .facts { margin-top: 0 }
ol { margin: 1.5mm 0 0; padding-left: 8mm; font-size: 11pt }
li + li { margin-top: 1mm }
.lines { display: grid; grid-template-columns: repeat(auto-fit, minmax(70mm, 1fr)); margin: 0; padding: 0;
  list-style-position: inside }
.lines li { height: 8.5mm; margin: 0; padding-top: 4mm; border-bottom: .2mm solid; font-size: 9pt }
section > figure .lines { grid-template-columns: 1fr }
.hidden { display: flex; align-items: center; gap: 2mm; margin-top: 1mm; font-size: 10pt }
.hidden .cards { flex: 1 }
.choices { display: flex; flex-wrap: wrap; align-items: center; gap: 2mm 10mm; margin-top: 2.5mm }
.choices.stacked { flex-direction: column; align-items: stretch; flex-wrap: nowrap }
.choice { display: flex; align-items: center; gap: 2mm }
.choice > :not(span) { flex: none }
.choice i { width: 6mm; height: 6mm; border: .4mm solid }
.choice .cards { font-size: 10pt }
.blank { width: 60mm; padding-top: 8mm; border-bottom: .3mm solid; font-weight: bold }
.key { font-size: 10.5pt }
.key section { display: grid; grid-template-columns: 48mm 1fr; column-gap: 3mm; margin-top: 1.5mm; border-width: .2mm }
.key section > * { grid-column: 2 }
.key section > h2 { grid-area: 1 / 1 / span 9; font-size: 11pt }
.key ol { margin: 0; font-size: inherit }
.key li { margin: 0 }
.answer { font-weight: bold }
"""


def worksheet_page(course: Course) -> str:
    game = preset_of(course.rules).title
    title = course.title or game
    sheets = [
        _header(title, game if course.title else ""),
        f"<p class=pupil><span>{words.NAME}</span><span>{words.DATE}</span></p>",
        f"<p class=about>{cards.legend()} {escape(sentences(words.TOP, words.SEATS, _diagram(course).how))}</p>",
        _house_rules(course.rules),
        *(exercise.for_the_pupil() for exercise in _exercises(course)),
    ]
    style = _STYLE + cards.STYLE + _diagram(course).style
    return document(course.rules, style, f"<article>{''.join(sheets)}</article>", words.WORKSHEET.format(title=title))


def key_page(course: Course) -> str:
    title = words.KEY.format(title=course.title or preset_of(course.rules).title)
    key = [
        _header(title, ""),
        paragraph(words.FOR_THE_TEACHER, "about"),
        _house_rules(course.rules),
        *(exercise.for_the_key() for exercise in _exercises(course)),
    ]
    return document(course.rules, _STYLE, f"<article class=key>{''.join(key)}</article>", title)


def _diagram(course: Course) -> Diagram[Any]:
    if diagram := tabletop_of(course.rules).diagram:
        return diagram()
    raise InputError(words.NO_DIAGRAM.format(game=preset_of(course.rules).title))


def _exercises(course: Course) -> list[Exercise]:
    return [Exercise(number, task_of(lesson), _diagram(course)) for number, lesson in enumerate(course, 1)]


def _header(title: str, beside: str) -> str:
    return f"<header><div><h1>{escape(title)}</h1></div>{paragraph(beside)}</header>"


def _house_rules(rules: RuleSet) -> str:
    """They are printed because an answer may depend on one, and paper cannot refuse a move as the table does."""
    entries = (entry for section in rule_card(rules).sections for entry in section.entries if entry.house)
    return "".join(
        f"<p class=about><b>{escape(words.HOUSE_RULE.format(title=entry.title))}</b> {escape(entry.text)}</p>"
        for entry in entries
    )
