"""Brings each language's catalogue up to date with the source, and compiles it: python -m tests.catalogues [CODE]

A code such as `pt` starts a new language. It then lists what is still to translate or to mend.
"""

import ast
import json
import re
import sys
from collections import defaultdict
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from babel.numbers import get_decimal_symbol, get_group_symbol
from babel.plural import to_gettext

import kingswidget
from kingswidget.ui.page_words import EARLY
from kingswidget.web import EARLY_WORDS
from kingswidget.words import language_named, languages
from kingswidget.words.language import CATALOGUES, Facts
from kingswidget.words.syntax import Choice, Slot, Term, template_of

FOLDER = Path(CATALOGUES)
PACKAGE = Path(kingswidget.__file__).parent
PLURALS = ["zero", "one", "two", "few", "many", "other"]
# The code gives these to a message or asks for them, though its English does not name them.
FREE_PARTS, FREE_FORMS = {"form", "letter", "letters"}, {"", "number", "same", "inline", "kind"}


def messages_in(path):
    """The English and the context of each `msg` in a file."""
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if getattr(call.func, "id", "") == "msg":
            assert all(isinstance(it, ast.Constant) for it in call.args), f"{path}:{call.lineno}: write the text out."
            english, context, *_ = *(it.value for it in call.args), None
            yield english, context


def source_messages():
    """The files that hold each message."""
    found = defaultdict(dict)
    for path in sorted(PACKAGE.rglob("*.py")):
        for message in messages_in(path):
            found[message][path.relative_to(PACKAGE.parent).as_posix()] = None
    return found


def pieces_in(text):
    """Every piece of a message, at any depth."""
    waiting = list(template_of(text).pieces)
    while waiting:
        yield (piece := waiting.pop())
        if isinstance(piece, Choice):
            waiting += [each for option in piece.options.values() for each in option]
        elif isinstance(piece, Term):
            waiting += piece.pieces


def _names(text, *kinds):
    return {piece.name for piece in pieces_in(text) if isinstance(piece, kinds)}


def _shown(text):
    """The parts that a reader sees. A translator may spell a number out, or write it as a figure."""
    numbers = {piece.name for piece in pieces_in(text) if isinstance(piece, Choice) and piece.by_number}
    return _names(text, Slot) - numbers


def forms_in(texts):
    """The forms that some noun has."""
    choices = (piece for text in texts for piece in pieces_in(text) if isinstance(piece, Choice))
    return FREE_FORMS | {form for choice in choices if choice.name == "form" for form in choice.options}


def faults_of(english, text, forms):
    """What is wrong with a translation."""
    try:
        used = _names(text, Slot, Choice)
    except SyntaxError as error:
        yield f"it is not a valid message ({error})"
        return
    for name in sorted(used - _names(english, Slot, Choice) - FREE_PARTS):
        yield f"there is no part called {name}"
    for name in sorted(_shown(english) - used):
        yield f"it leaves out the part {name}"
    numbers = {piece.name for piece in pieces_in(english) if isinstance(piece, Choice) and not piece.by_number}
    for piece in pieces_in(text):
        if isinstance(piece, Slot) and piece.form not in forms:
            yield f"no noun has the form {piece.form}"
        if isinstance(piece, Choice) and piece.by_number and piece.name in numbers | {"form"}:
            yield f"{piece.name} is not a number, so it needs a select"
    for name in sorted(_names(text, Term) - _names(english, Term)):
        yield f"its English marks no term called {name}"


def read(code):
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def faults_in(catalogue):
    """A line for each translation that is missing, out of date or wrong."""
    entries = [entry for entry in catalogue if entry.id]
    texts = [entry.string for entry in entries if entry.string]
    forms = forms_in(text for text in texts if not any(faults_of(text, text, _Anything())))
    # The wrong ones come last, where thousands of missing ones cannot hide them.
    for entry in sorted(entries, key=lambda entry: bool(entry.string)):
        if not entry.string or entry.fuzzy:
            yield f"{entry.id!r}: {'the English has changed' if entry.string else 'it has no translation'}"
        else:
            yield from (f"{entry.id!r}: {fault}" for fault in faults_of(entry.id, entry.string, forms))


class _Anything:
    def __contains__(self, _):
        return True


def updated(catalogue):
    """With just the source's messages. One whose English was edited keeps its translation, marked as fuzzy."""
    template = Catalog(creation_date=catalogue.creation_date)
    for (english, context), files in source_messages().items():
        template.add(english, context=context, locations=[(file, None) for file in files])
    catalogue.update(template)
    for entry in catalogue:
        # Babel takes braces for Python's own, and Weblate checks a message as ICU's only with this flag.
        entry.flags = {*(entry.flags & {"fuzzy"}), *(["icu-message-format"] if entry.id else [])}
    return catalogue


def facts_of(code):
    locale = Locale.parse(code.replace("-", "_"))
    rule = locale.plural_form
    return Facts(
        name=locale.get_display_name().capitalize(),
        group=get_group_symbol(locale),
        decimal=get_decimal_symbol(locale),
        plurals=[kind for kind in PLURALS if kind in rule.tags | {"other"}],
        # Babel leaves in `e`, a number's exponent, which a whole number does not have.
        formula=re.sub(r"\be\b", "0", to_gettext(rule).partition("plural=")[2].removesuffix(";")),
    )


def compiled(catalogue):
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def codes():
    return sorted(path.stem for path in FOLDER.glob("*.po"))


def early_words():
    """What a page may need with no Python, in every language, as the text of its file."""
    languages.cache_clear()
    said = {code: {name: language_named(code).say(words) for name, words in EARLY.items()} for code in languages()}
    return json.dumps(said, indent=2, ensure_ascii=False).replace("<", "\\u003c") + "\n"


def main(new=()):
    faults = []
    for code in sorted({*codes(), *new}):
        fresh = Catalog(code.replace("-", "_"), project="kingswidget", header_comment="", fuzzy=False)
        catalogue = updated(read(code) if code in codes() else fresh)
        with (FOLDER / f"{code}.po").open("wb") as file:
            write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
        (FOLDER / f"{code}.mo").write_bytes(compiled(catalogue))
        faults += [f"{code}.po: {fault}" for fault in faults_in(catalogue)]
    facts = {code: facts_of(code)._asdict() for code in codes()}
    (FOLDER / "languages.json").write_text(json.dumps(facts, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
    EARLY_WORDS.write_text(early_words(), encoding="utf-8")
    print("\n".join(faults) or "Every catalogue is whole.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
