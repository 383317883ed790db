"""Share: which link each place gives, where it leads, and the address that stands before it on each host."""

import socket
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import psutil
import pytest

import kingswidget as kw
from kingswidget.app.sessions.whole import AppSession
from kingswidget.app.shell.packed import unpack
from kingswidget.app.shell.public_address import EVERYWHERE_VARIABLE
from kingswidget.cli.binder import launch_link
from kingswidget.companion.rule_files import rules_to_text
from kingswidget.engine.spec import presets
from kingswidget.teaching.lesson import task_of
from kingswidget.ui.printing import qr
from tests.app.client import SITE, Client, located, visit, words_in
from tests.app.share.test_courses import LINK, PACKED, SECOND, by_file, lessons_of, long_course
from tests.scanning import scan_svg

GAME = "?game=kings&rules=target:25"
PAGE = "voila/render/notebooks/page.ipynb"
BINDER = {"BINDER_LAUNCH_HOST": "https://mybinder.org/", "BINDER_REQUEST": "v2/gh/ada/cards/HEAD"}
HUB = {"JUPYTERHUB_SERVICE_PREFIX": "/jh/user/ada/", "JUPYTERHUB_BASE_URL": "/jh/", "JUPYTERHUB_HOST": ""}
EVERYWHERE = {EVERYWHERE_VARIABLE: "0.0.0.0:8866"}
ADAPTERS = {
    "lo": ["127.0.0.1", "::1"],
    "docker0": ["172.17.0.1"],
    "eth1": ["192.168.0.9"],
    "eth2": ["169.254.3.3"],
    "wlan0": ["10.1.2.3", "fe80::1%wlan0", "fd00::7"],
}


@pytest.fixture
def at(monkeypatch):
    """Opens a widget at an address, in a kernel with these variables, on a computer whose eth1 is unplugged."""

    def open_at(url, variables=(), *, widget=kw.App, adapters=ADAPTERS, query=f"{GAME}&token=secret", **where):
        for name in (*BINDER, *HUB, *EVERYWHERE):
            monkeypatch.delenv(name, raising=False)
        for name, value in dict(variables).items():
            monkeypatch.setenv(name, value)
        families = {False: socket.AF_INET, True: socket.AF_INET6}
        found = {
            name: [SimpleNamespace(family=families[":" in each], address=each) for each in addresses]
            for name, addresses in adapters.items()
        }
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: {"eth1": SimpleNamespace(isup=False)})
        monkeypatch.setattr(socket, "gethostname", lambda: "Adas-Laptop.local")
        ada = Client(widget())
        ada.location = located(url, **where)
        return ada.open(query)

    return open_at


def codes_on(ada):
    boxes = [block for block in ada.scene["sheet"]["items"] if block.get("style") == "qr"]
    return [link for box in boxes for link in scan_svg(box["items"][0]["svg"])]


def follow(link, stored=()):
    assert link.startswith(SITE)
    assert "#" not in link
    return visit(link.removeprefix(SITE), stored)


def table_of(ada):
    return {part: ada.scene.get(part) for part in ("title", "felt", "now", "items", "problem")}


def test_the_first_page_gives_the_bare_address():
    ada = visit("?seed=7")
    assert [ada.share()] == codes_on(ada) == [SITE]


def test_a_menu_gives_its_game_and_house_rules_and_no_names_or_deal():
    ada = visit(f"{GAME}&seed=7#score")
    ada.write("name/0", "Ada")
    ada.tap("go/menu")
    assert [ada.share()] == codes_on(ada) == [SITE + GAME]


def test_the_form_gives_its_answers_before_they_are_saved_and_none_while_one_is_wrong():
    ada = visit("?game=kings#house")
    ada.write("number/target", "x")
    ada.tap("share")
    assert (ada.scene["sheet"], ada.scene["problem"].startswith("Fix this first")) == (None, True)
    ada.write("number/target", "35")
    assert (follow(ada.share()).session.setup.rules.target, ada.lasting) == (35, {})


def test_rules_too_long_for_a_link_are_not_passed_off_as_the_usual_ones():
    steps = range(10_000, 14_000, 10)
    rules = kw.Canasta(opening_thresholds=list(steps), opening_minimums=[50] * (len(steps) + 1))
    ada = visit("?game=canasta", {"rules/canasta": rules_to_text(rules)})
    ada.tap("share")
    assert ("link" in str(ada.scene["sheet"]), "too long for a link" in ada.scene["problem"]) == (False, True)


@pytest.mark.parametrize("preset", presets())
def test_every_lesson_of_ours_has_a_link_that_opens_it(preset, monkeypatch):
    monkeypatch.setattr("kingswidget.app.share.sheet.qr_svg", lambda _: None)
    for lesson in kw.course(presets()[preset].rules()):
        ada = visit(f"?game={preset}&lesson={lesson.id}")
        assert ada.session.nav.path == f"learn/lesson/{lesson.id}"
        assert ada.share() == f"{SITE}?game={preset}&lesson={lesson.id}"


@pytest.mark.parametrize("path", ["lesson/first-card", "puzzle/2/41", "exercise/draw/5", "warm-up/5/draw.alternate/0"])
def test_a_lessons_link_lays_the_same_table_for_a_pupil_with_a_course_of_other_rules(path):
    ada = visit(f"?game=kings&rules=target:40#learn/{path}")
    ben = follow(ada.share(), by_file().lasting)
    ada.tap("close")
    assert table_of(ada) == table_of(ben) == table_of(ben.reload())
    assert (ben.session.setup.rules.target, "course/kings" in ben.lasting) == (40, True)


def test_a_puzzle_leaves_a_classmates_course_in_force_and_a_lesson_of_ours_sets_it_aside():
    assert lessons_of(visit(f"{GAME}&lesson=puzzle-1-3", by_file().lasting))
    ben = visit(f"{GAME}&lesson=ace-ends-pile", by_file().lasting)
    assert (lessons_of(ben), ben.screen.lesson.id) == ([], "ace-ends-pile")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("?lesson=draw", "no game"),
        ("?game=kings&lesson=drwa", "a lesson called 'drwa'"),
        ("?game=kings&lesson=puzzle-9-1", "grade"),
        ("?game=kings&lesson=draw&course-id=0", "does not have"),
    ],
)
def test_a_mistake_in_a_lessons_link_is_named(query, cause):
    assert cause in visit(query).scene["problem"]


def test_a_teachers_lesson_brings_its_course():
    ada = visit(f"{LINK}#learn/lesson/two-in-a-row")
    ben = follow(link := ada.share())
    assert (ben.screen.lesson.title, lessons_of(ben), codes_on(ada)) == (SECOND, lessons_of(ada), [link])


def test_a_lesson_of_a_course_too_long_for_a_link_goes_by_itself():
    ada = by_file(data=long_course().encode()).reload("?game=kings#learn/lesson/q7")
    assert lessons_of(follow(ada.share())) == ["q7"]
    assert "by itself" in words_in(ada.scene["sheet"])


def test_a_served_course_of_any_length_has_a_short_link():
    def served(address):
        return Client(AppSession("", course)).open(address)

    course = unpack(long_course())
    for path, title in ("teach", "Q0"), ("learn/lesson/q7", "Q7"):
        link = served(f"?game=kings&course-id={course.id}#{path}").share()
        assert (len(link) < 100, served(link.removeprefix(SITE)).scene["title"]) == (True, title)


def test_a_link_too_long_to_scan_has_no_code():
    ada = by_file(data="[[lesson]]".join(long_course().split("[[lesson]]")[:14]).encode()).reload("?game=kings#teach")
    assert (len(lessons_of(follow(ada.share()))), codes_on(ada)) == (13, [])
    assert "too long for a code" in words_in(ada.scene["sheet"])


def test_the_longest_code_can_be_read():
    link = (SITE + LINK * 2)[: qr.LONGEST]
    assert (scan_svg(qr.qr_svg(link)), qr.qr_svg(link + "a")) == ([link], None)


def test_the_sheet_holds_up_a_demonstration_and_goes_with_its_screen():
    ada = visit("?game=kings#learn/map")
    watched = next(it for it in kw.course(kw.KingsInTheCorner()) if task_of(it).guidance == "watch")
    ada.tap(f"go/learn/lesson/{watched.id}", "share")
    assert ada.scene["wait"] is None
    ada.tap("close")
    assert (ada.scene["sheet"], ada.scene["wait"]["key"]) == (None, "demo")
    ada.tap("share")
    ada.back()
    assert ada.scene["sheet"] is None


@pytest.mark.parametrize(
    ("url", "variables", "start"),
    [
        ("http://127.0.0.1:8866/", EVERYWHERE, "http://10.1.2.3:8866/"),
        ("http://localhost:8866/", EVERYWHERE, "http://10.1.2.3:8866/"),
        ("http://0.0.0.0:8866/", EVERYWHERE, "http://10.1.2.3:8866/"),
        ("http://adas-laptop.local:8866/", EVERYWHERE, "http://10.1.2.3:8866/"),
        ("http://[::1]:8866/", {EVERYWHERE_VARIABLE: ":::8866"}, "http://[fd00::7]:8866/"),
        ("http://172.17.0.1:8866/", EVERYWHERE, "http://172.17.0.1:8866/"),
        ("https://cards.school.example/3b/", EVERYWHERE, "https://cards.school.example/3b/"),
        ("http://192.168.4.4:8866/", {}, "http://192.168.4.4:8866/"),
        (f"https://hub.example/jh/user/ada/{PAGE}", HUB, f"https://hub.example/jh/hub/user-redirect/{PAGE}"),
        (
            f"https://ada.hub.example/jh/user/ada/{PAGE}",
            HUB | {"JUPYTERHUB_HOST": "https://hub.example"},
            f"https://hub.example/jh/hub/user-redirect/{PAGE}",
        ),
    ],
)
def test_the_address_is_one_that_works_for_somebody_else(at, url, variables, start):
    ada = at(url, variables, base="/jh/user/ada/")
    assert [ada.share()] == codes_on(ada) == [start + GAME]


def test_a_computer_on_several_networks_offers_each_and_the_party_sheet_follows(at):
    ada = at("http://localhost:8866/", EVERYWHERE)
    ada.tap("share")
    choices = {control["label"]: key for key, control in ada.controls.items() if key.startswith("network/")}
    assert sorted(choices) == ["10.1.2.3", "172.17.0.1"]
    ada.tap(choices["172.17.0.1"], "close", "go/party", "print/tables")
    assert scan_svg(ada.printed[0]) == [f"http://172.17.0.1:8866/{GAME}"]


@pytest.mark.parametrize(("path", "own"), [(PAGE, True), ("lab/tree/notebooks/start-here.ipynb", False)])
def test_binder_gives_the_commands_launch_link(at, path, own):
    ada = at(f"https://hub.mybinder.example/user/ada-1/{path}", BINDER | HUB, base="/user/ada-1/", own=own)
    assert [ada.share()] == codes_on(ada) == [launch_link("github.com/ada/cards", GAME)]


def test_a_notebooks_own_lessons_travel_to_the_page_on_binder(at):
    ada = at("https://hub.example/lab", BINDER, widget=lambda: kw.Tutorial(PACKED.course, start="two-in-a-row"))
    (target,) = parse_qs(urlsplit(ada.share()).query)["urlpath"]
    assert visit(target.removeprefix(PAGE)).screen.lesson.title == SECOND


@pytest.mark.parametrize(
    ("url", "variables", "own", "link", "advice"),
    [
        ("http://127.0.0.1:8866/", {}, True, f"http://127.0.0.1:8866/{GAME}", "kingswidget --host 0.0.0.0"),
        ("http://localhost:8866/", EVERYWHERE, True, f"http://localhost:8866/{GAME}", "on no network"),
        ("http://10.1.2.3:8888/lab", {}, False, GAME, "A notebook has no link"),
    ],
)
def test_with_no_address_for_others_it_says_what_to_do_and_draws_no_code(at, url, variables, own, link, advice):
    ada = at(url, variables, own=own, adapters={"lo": ["127.0.0.1"]})
    assert (ada.share(), codes_on(ada), advice in words_in(ada.scene["sheet"])) == (link, [], True)
    ada.tap("close", "go/party", "print/tables")
    assert ("<figure>" in ada.printed[0], "has no QR code" in words_in(ada.scene)) == (False, True)


@pytest.mark.parametrize("told", [None, 7, {"origin": 1}, located() | {"origin": "http://["}, located(SITE + "\ud800")])
def test_a_page_that_cannot_say_where_it_is_gets_no_address(told):
    ada = Client(AppSession())
    ada.location = told
    assert ada.open(GAME).share() == GAME
