"""A scene as a picture and its words, for where there is no Python. Made from the scene alone, it shows no more."""

from kingswidget.ui.scenes.blocks import Heading, Text
from kingswidget.ui.scenes.scene import Page, Scene
from kingswidget.ui.stills import drawing, words

STILL = "This is a still picture."


def summary(scene: Scene) -> str:
    """One line."""
    if isinstance(scene, Page):
        said = [scene.lead]
    else:
        said = [words.plain(block) for block in scene.now if isinstance(block, Heading | Text)]
    return words.BETWEEN.join(filter(None, [scene.title, *said]))


def html(scene: Scene) -> str:
    """It needs no style, script or inline SVG, as sanitisers remove those. The words are text, so that they reflow."""
    picture = drawing.page(scene) if isinstance(scene, Page) else drawing.table(scene)
    said = words.html(
        [Text([scene.lead]), *scene.items] if isinstance(scene, Page) else [*scene.now, *scene.story, *scene.actions]
    )
    if sheet := scene.sheet:
        over = words.html([Heading(sheet.title), *sheet.items, *sheet.actions])
        # A sheet can repeat what lies under it.
        said = [*over, *(line for line in said if line not in over)]
    note = f'<p class="kw-still-note"><small>{STILL}</small></p>'
    # MathJax would take what lies between two dollar signs for a formula.
    return "\n".join(['<div class="kw-still tex2jax_ignore mathjax_ignore">', picture.html, *said, note, "</div>"])
