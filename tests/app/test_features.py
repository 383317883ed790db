"""A feature is a folder, which registers itself and shows the others only what its `__init__` lists."""

from importlib import import_module

from kingswidget.app.features import FEATURES
from kingswidget.app.home import home_of
from kingswidget.app.party.stored import PartyDraft
from kingswidget.app.sessions import whole
from kingswidget.app.shell.feature import Feature, Features, MenuEntry, Route
from kingswidget.app.shell.screen import Screen
from kingswidget.app.store.items import StoredItem
from kingswidget.ui.scenes.blocks import Input
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import msg
from tests.app import client
from tests.test_layers import PACKAGE, named_in

BELOW = ["store", "matches", "shell"]
FOLDERS = ["share", "backup", "house", "lesson", "play", "learn", "watch", "rulebook", "pad", "referee", "party"]
FOLDERS += ["saved", "maker", "classroom", "home"]
ORDER = [*BELOW, *FOLDERS, "features", "sessions", "rooms"]


def imports_of_the_app():
    """The part of the app that each import is in, if any, and the dotted name after "kingswidget.app"."""
    for path in PACKAGE.rglob("*.py"):
        layer, *inside = path.relative_to(PACKAGE).with_suffix("").parts
        for parts in named_in(path):
            if parts[:2] == ["kingswidget", "app"]:
                yield inside[0] if layer == "app" else None, parts[2:]


def test_imports_run_down_the_list_of_folders():
    assert {path.stem for path in (PACKAGE / "app").glob("[a-z]*")} == set(ORDER)
    inside = [(own, named) for own, named in imports_of_the_app() if own]
    assert len(inside) > 100
    assert [(own, named) for own, named in inside if ORDER.index(named[0]) > ORDER.index(own)] == []


def test_nothing_imports_a_features_insides():
    across = [named for own, named in imports_of_the_app() if named[0] in FOLDERS and named[0] != own and named[1:]]
    assert len(across) > 50
    assert [
        named
        for named in across
        if named[1:] not in [[name] for name in import_module(f"kingswidget.app.{named[0]}").__all__]
    ] == []


def test_every_feature_is_listed_and_no_two_claim_one_route_or_key():
    assert all(import_module(f"kingswidget.app.{name}").FEATURE in FEATURES.shown for name in FOLDERS[:-1])
    assert len(FEATURES.routes) == sum(len(feature.routes) for feature in FEATURES.shown)
    keys = [getattr(each, "pattern", each.prefix) for each in FEATURES.stored]
    assert len(keys) == len(set(keys))


def test_a_new_feature_gets_its_button_its_address_and_its_place_in_a_backup(monkeypatch):
    cakes = StoredItem("cakes", PartyDraft, msg("a list of cakes"))

    class CakesScreen(Screen):
        def __init__(self, store):
            self.kept = store.open(cakes).value

        def scene(self):
            return Page("Cakes", "", [Input("cakes", "Cakes", self.kept.names, self.write, 99)])

        def write(self, text):
            self.kept.names = text

    route = Route("cakes", lambda it, _: CakesScreen(it.setup.store), MenuEntry("more", "Cakes"))
    features = [*FEATURES.shown[:-1], Feature(routes=[route], stored=[cakes])]
    monkeypatch.setattr(whole, "FEATURES", Features([*features, home_of(features)]))
    monkeypatch.setattr(client, "BACKED_UP", client.BACKED_UP | {"cakes"})
    ada = client.visit("?game=kings")
    ada.tap("go/cakes")
    ada.write("cakes", "Lemon")
    assert ada.reload().controls["cakes"]["value"] == "Lemon"
    ada.reload("?game=kings").tap("backup/download")
    backup = ada.downloads["kingswidget-backup.json"]

    bo = client.visit()
    bo.upload("file/open", backup)
    assert bo.scene["news"].endswith("It added a list of cakes.")
    assert bo.reload("?game=kings#cakes").controls["cakes"]["value"] == "Lemon"
