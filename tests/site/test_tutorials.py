"""The tutorials as pages: the notebooks' own words, stills and tables."""

import json
import re
import subprocess
import sys

import pytest

from kingswidget.app.shell.public_address import Hosting, Location, Reach, public_addresses
from kingswidget.cli.command import NOTEBOOKS
from kingswidget.site.tutorials import tutorials

PAGES = {each.path: each for each in tutorials(NOTEBOOKS)}
# In a process of its own, since running a cell puts sessions in the place of our widgets.
STILLS = """
import json, sys
from kingswidget.ui import stills
from kingswidget.site import cells

sources, wanted = json.load(sys.stdin)
for count in reversed(wanted):
    cells.open_cell(json.dumps(sources[:count]), lambda *_: None)
sessions = [cells._values[count - 1] for count in wanted]
print(json.dumps([stills.html(it.screen.still(), it.platform.language) for it in sessions]))
"""


def test_they_link_to_each_other_and_do_not_speak_of_jupyter():
    assert list(PAGES)[:4] == ["kings.html", "canasta.html", "hand-knee-foot.html", "hand-and-foot.html"]
    assert {"kings-es.html", "canasta-es.html"} < PAGES.keys()
    assert 'href="./?lang=es&amp;game=kings#house"' in PAGES["kings-es.html"].body
    assert 'href="canasta.html"' in PAGES["hand-knee-foot.html"].body
    assert [path for path, page in PAGES.items() if "JupyterLab" in page.body or ".ipynb" in page.body] == []


@pytest.mark.parametrize("path", PAGES)
def test_each_table_opens_as_its_still_shows_it(path):
    page = PAGES[path]
    buttons = [part.partition('"')[::2] for part in page.body.split('data-cells="')[1:]]
    asked = json.dumps([page.sources, [int(count) for count, _ in buttons]])
    stills = json.loads(subprocess.check_output([sys.executable, "-c", STILLS], input=asked.encode()).splitlines()[-1])
    assert len(stills) >= 4
    pictures = [re.search("<img [^>]*>", still)[0] for still in stills]
    assert pictures == [re.search("<img [^>]*>", rest)[0] for _, rest in buttons]


def test_a_site_with_house_rules_says_that_they_differ_and_keeps_them_in_the_form():
    kings, canasta, *_ = tutorials(NOTEBOOKS, "?game=kings&rules=hand_size:5")
    assert ["teaches the usual rules" in page.body for page in (kings, canasta)] == [True, False]
    assert 'href="./?game=kings&amp;rules=hand_size:5#house"' in kings.body


@pytest.mark.parametrize(
    ("origin", "reach"),
    [
        ("https://ada.github.io", Reach.ANYBODY),
        ("http://192.168.1.5:8000", Reach.NETWORK),
        ("http://localhost:8000", Reach.UNPUBLISHED),
    ],
)
@pytest.mark.parametrize("page", ["", "index.html", "kings.html"])
def test_share_leads_to_the_sites_card_table_from_any_page(origin, reach, page):
    where = Location(origin, f"/cards/{page}", own=page != "kings.html")
    assert public_addresses(Hosting(is_site=True), where) == [(reach, f"{origin}/cards/")]
