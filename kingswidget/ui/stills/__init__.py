"""A scene as a static picture and text, for where there is no Python. It can reveal nothing that the scene hides."""

from kingswidget.ui.scenes.blocks import Heading, Text
from kingswidget.ui.scenes.scene import Page, Scene
from kingswidget.ui.stills import drawing, words

STILL = "This is a still picture."


def summary(scene: Scene) -> str:
    """The scene in one line of text."""
    if isinstance(scene, Page):
        said = [scene.lead]
    else:
        said = [words.plain(block) for block in scene.now if isinstance(block, Heading | Text)]
    return words.BETWEEN.join(filter(None, [scene.title, *said]))


def html(scene: Scene) -> str:
    """The scene as HTML with no style, script or inline SVG, which sanitisers remove. Its words are real text."""
    picture = drawing.page(scene) if isinstance(scene, Page) else drawing.table(scene)
    said = words.html(
        [Text([scene.lead]), *scene.items] if isinstance(scene, Page) else [*scene.now, *scene.story, *scene.actions]
    )
    if sheet := scene.sheet:
        over = words.html([Heading(sheet.title), *sheet.items, *sheet.actions])
        # Put the sheet first, and drop the lines under it that it repeats.
        said = [*over, *(line for line in said if line not in over)]
    note = f'<p class="kw-still-note"><small>{STILL}</small></p>'
    # These classes stop MathJax from taking the text between two dollar signs for a formula.
    return "\n".join(['<div class="kw-still tex2jax_ignore mathjax_ignore">', picture.html, *said, note, "</div>"])
