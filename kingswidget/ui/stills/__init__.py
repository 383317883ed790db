"""A scene as a static picture and text, for where there is no Python. It can reveal nothing that the scene hides."""

from html import escape

from kingswidget.ui.scenes.blocks import Heading, Text
from kingswidget.ui.scenes.scene import Page, Scene
from kingswidget.ui.stills import drawing, words
from kingswidget.words import Language, joined, msg

STILL = msg("This is a still picture.")


def summary(scene: Scene, language: Language) -> str:
    """The scene in one line of text."""
    if isinstance(scene, Page):
        said = [scene.lead]
    else:
        said = [words.plain(block) for block in scene.now if isinstance(block, Heading | Text)]
    return language.say(joined(words.BETWEEN, [scene.title, *said]))


def html(scene: Scene, language: Language) -> str:
    """The scene as HTML with no style, script or inline SVG, which sanitisers remove. Its words are real text."""
    picture = drawing.page(scene, language) if isinstance(scene, Page) else drawing.table(scene, language)
    said = words.html(
        [Text([scene.lead]), *scene.items] if isinstance(scene, Page) else [*scene.now, *scene.story, *scene.actions],
        language,
    )
    if sheet := scene.sheet:
        over = words.html([Heading(sheet.title), *sheet.items, *sheet.actions], language)
        # Put the sheet first, and drop the lines under it that it repeats.
        said = [*over, *(line for line in said if line not in over)]
    note = f'<p class="kw-still-note"><small>{escape(language.say(STILL))}</small></p>'
    # These classes stop MathJax from taking the text between two dollar signs for a formula.
    start = f'<div class="kw-still tex2jax_ignore mathjax_ignore" lang="{language.code}">'
    return "\n".join([start, picture.html, *said, note, "</div>"])
