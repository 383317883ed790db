"""A course on paper: the pupil's sheets, and the key, which is a document of its own."""

from typing import Any

from kingswidget.companion.rule_card import rule_card
from kingswidget.engine.errors import InputError
from kingswidget.engine.presets import preset_of
from kingswidget.engine.rules import RuleSet
from kingswidget.teaching.courses import Course
from kingswidget.teaching.lesson import task_of
from kingswidget.ui.printing.document import document, html_of
from kingswidget.ui.printing.worksheet import cards, words
from kingswidget.ui.printing.worksheet.diagram import Diagram, paragraph
from kingswidget.ui.printing.worksheet.sheet import Exercise
from kingswidget.ui.tabletops import tabletop_of
from kingswidget.words import Language, Words, sentences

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


def worksheet_page(course: Course, language: Language) -> str:
    game = preset_of(course.rules).title
    title = course.title or game
    about = html_of(sentences(words.TOP, words.SEATS, _diagram(course, language).how), language)
    sheets = [
        _header(title, game if course.title else "", language),
        f"<p class=pupil><span>{html_of(words.NAME, language)}</span><span>{html_of(words.DATE, language)}</span></p>",
        f"<p class=about>{cards.legend(language)} {about}</p>",
        _house_rules(course.rules, language),
        *(exercise.for_the_pupil() for exercise in _exercises(course, language)),
    ]
    style = _STYLE + cards.STYLE + _diagram(course, language).style
    return document(
        course.rules, style, f"<article>{''.join(sheets)}</article>", language, words.WORKSHEET(title=title)
    )


def key_page(course: Course, language: Language) -> str:
    title = words.KEY(title=course.title or preset_of(course.rules).title)
    key = [
        _header(title, "", language),
        paragraph(words.FOR_THE_TEACHER, language, "about"),
        _house_rules(course.rules, language),
        *(exercise.for_the_key() for exercise in _exercises(course, language)),
    ]
    return document(course.rules, _STYLE, f"<article class=key>{''.join(key)}</article>", language, title)


def _diagram(course: Course, language: Language) -> Diagram[Any]:
    if diagram := tabletop_of(course.rules).diagram:
        return diagram(language)
    raise InputError(words.NO_DIAGRAM(game=preset_of(course.rules).title))


def _exercises(course: Course, language: Language) -> list[Exercise]:
    return [Exercise(number, task_of(lesson), _diagram(course, language)) for number, lesson in enumerate(course, 1)]


def _header(title: Words, beside: Words, language: Language) -> str:
    return f"<header><div><h1>{html_of(title, language)}</h1></div>{paragraph(beside, language)}</header>"


def _house_rules(rules: RuleSet, language: Language) -> str:
    """They are printed because an answer may depend on one, and paper cannot refuse a move as the table does."""
    entries = (entry for section in rule_card(rules).sections for entry in section.entries if entry.house)
    return "".join(
        f"<p class=about><b>{html_of(words.HOUSE_RULE(title=entry.title), language)}</b> "
        f"{html_of(entry.text, language)}</p>"
        for entry in entries
    )
