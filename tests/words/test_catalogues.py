"""Every catalogue is whole and up to date. To mend one, see docs/project/translating.md."""

import json
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages.catalog import Catalog

from kingswidget.words.syntax import Slot
from tests import catalogues


@pytest.fixture(scope="module")
def source():
    return catalogues.source_messages()


@pytest.fixture(scope="module", params=catalogues.codes())
def catalogue(request):
    return catalogues.read(request.param)


def test_a_catalogue_has_just_the_messages_of_the_source(catalogue, source):
    assert {(entry.id, entry.context) for entry in catalogue if entry.id} == set(source)


def test_every_translation_is_there_and_has_the_right_parts(catalogue):
    assert list(catalogues.faults_in(catalogue)) == []


def test_the_compiled_catalogue_is_of_the_latest_translations(catalogue):
    stored = (catalogues.FOLDER / f"{catalogue.locale_identifier.replace('_', '-')}.mo").read_bytes()
    then, now = (
        GNUTranslations(BytesIO(data))._catalog | {"": ""} for data in (stored, catalogues.compiled(catalogue))
    )
    assert then == now


def test_a_new_language_lists_every_message_as_missing(source):
    faults = catalogues.faults_in(catalogues.updated(Catalog("pt")))
    assert sum(fault.endswith("it has no translation") for fault in faults) == len(source)


def test_every_catalogue_is_listed_as_a_language():
    assert list(json.loads((catalogues.FOLDER / "languages.json").read_bytes())) == catalogues.codes() != []


def test_the_english_asks_only_for_forms_that_some_noun_has(source):
    texts = [english for english, _ in source]
    asked = {piece.form for text in texts for piece in catalogues.pieces_in(text) if isinstance(piece, Slot)}
    assert asked <= catalogues.forms_in(texts)


@pytest.mark.parametrize(
    ("translation", "flags", "fault"),
    [
        ("", (), "it has no translation"),
        ("{who} robó del <stock>mazo</stock>.", ["fuzzy"], "the English has changed"),
        ("{who robó.", (), "it is not a valid message"),
        ("{who} robó {card} del <stock>mazo</stock>.", (), "there is no part called card"),
        ("Robó del <stock>mazo</stock>.", (), "it leaves out the part who"),
        ("{who, thee} robó del <stock>mazo</stock>.", (), "no noun has the form thee"),
        ("{who} robó del <mazo>mazo</mazo>.", (), "its English marks no term called mazo"),
    ],
)
def test_a_fault_in_a_translation_is_named(translation, flags, fault):
    catalogue = Catalog("es")
    catalogue.add("{who} drew from the <stock>stock</stock>.", translation, flags=flags)
    (found,) = catalogues.faults_in(catalogue)
    assert fault in found
