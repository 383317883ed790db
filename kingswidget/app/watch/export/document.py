"""The exported file's HTML. The page or the host adds the front end, which this package may not import."""

import json
from html import escape
from string import Template

from kingswidget.app.watch.export.recording import Recording
from kingswidget.ui import stills
from kingswidget.ui.scenes.scene import TableScene
from kingswidget.words import msg

FRONT_END = "<!--front end-->"
"""The marker for the front end. Users' words cannot imitate it, because every "<" in them is escaped."""
TITLE = msg("{game}: a walkthrough")
NO_SCRIPTS = msg("To step through the game, open this file in a web browser.")

# The still is for a preview that runs no script. It waits a moment, so that it does not flash before the table.
_PAGE = Template("""<!DOCTYPE html>
<html lang="$lang">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>$title</title>
<link rel="icon" href="data:;base64,=">
<style>
:root { --kw-height: 100dvh; --kw-corner: 0; }
html, body { margin: 0; background: #0e452c; }
#still { padding: 1em; color: #fff; font: 1.1rem system-ui, sans-serif; animation: wait 1s; }
@keyframes wait { from, to { visibility: hidden; } }
</style>
</head>
<body>
<main><div id="still">$still<p>$no_scripts</p></div></main>
<script type="application/json" id="recording">$recording</script>
<script type="application/json" id="front-end">$front_end</script>
<script type="module">
const assets = JSON.parse(document.getElementById("front-end").textContent);
const loader = new Blob([assets.modules["floor.js"], assets.modules["loader.js"]], { type: "text/javascript" });
import(URL.createObjectURL(loader)).then((module) => module.replay(assets));
</script>
</body>
</html>
""")


def script_json(value: object) -> str:
    """JSON with "<" escaped, so that it cannot close the <script> element that holds it."""
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).replace("<", "\\u003c")


def document(first: TableScene, recording: Recording) -> str:
    """The HTML of the exported walkthrough, from its first scene and a finished recording."""
    language = recording.language
    return _PAGE.substitute(
        lang=language.code,
        title=escape(language.say(TITLE(game=first.title))),
        still=stills.html(first, language),
        no_scripts=escape(language.say(NO_SCRIPTS)),
        recording=script_json(recording.packed()),
        front_end=FRONT_END,
    )
