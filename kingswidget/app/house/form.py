"""The house-rules form. Everything else in the app follows what is entered here."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from itertools import groupby, pairwise

from kingswidget.app.house.stored import HouseDraft
from kingswidget.app.house.which_rules import other_sets
from kingswidget.app.share import offers, share_button
from kingswidget.app.shell.link import check_fit
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.platform import Platform
from kingswidget.app.shell.screen import LONGEST_TEXT, Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.companion.companion import asked_first, form_pictures
from kingswidget.companion.figures import Figure
from kingswidget.companion.form import (
    Judged,
    cautioned,
    cautions,
    chosen,
    field_of,
    form,
    judge,
    stepped,
    without_idle_answers,
)
from kingswidget.companion.parts import Field
from kingswidget.companion.rule_files import Stated, rules_to_text, stated, stated_in_bytes
from kingswidget.engine.errors import InputError
from kingswidget.engine.file_kinds import RULES
from kingswidget.engine.house_rules import Remark, Shortcut
from kingswidget.engine.notation import TypedList
from kingswidget.engine.presets import changes, preset_of
from kingswidget.engine.rules import RuleSet, house_rules
from kingswidget.engine.spec import spec_of
from kingswidget.engine.typed import as_text
from kingswidget.ui import labels
from kingswidget.ui.scenes.blocks import Block, Box, Button, Heading, Input, Upload
from kingswidget.ui.scenes.build import cards, caution, choice, stepper, text, trouble
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import Message, Words, joined, listed, msg, sentences

TITLE = msg("House rules for {game}")
LEAD = msg("Answer the way your family plays. The table, the lessons, the score pad and the referee will all follow.")
FIRST, THE_REST = msg("Where families differ most"), msg("All the other rules")
TAP_TO_OPEN = msg("Tap a heading to see its questions.")
FOLDED = msg("{questions, plural, one {# question} other {# questions}}{changed, plural, =0 {} other {, # changed}}")
PICTURED = {True: msg("✓ Allowed: {caption}"), False: msg("✕ Not allowed: {caption}")}
OTHERWISE = msg("Your answer is under {headings}.")
OUTCOME = msg("So your rule is: {rule}")
SHARING = msg(
    "This browser remembers your answers. {share} gives a link to them, and {download} gives a file.",
    share=labels.SHARE,
    download=labels.DOWNLOAD,
)
UNSAVED = msg("Your changes count once you tap {use}.", use=labels.USE_THESE_RULES)
OPENED = msg("Opened {name}, with house rules for {game}. They count once you tap {use}.", use=labels.USE_THESE_RULES)
TO_MEND, TO_READ = msg("Fix what is marked under {headings}."), msg("Read the warning under {headings}.")
HEADING = msg("“{heading}”")
NOT_YET = msg("Fix this first. {question} {error}")
DOWNLOAD_THEM = msg("Download your answers to keep them, or to share them.")
A_NOTE = msg("The loser makes the tea.")
ABOUT_NOTES = msg("Write one on each line. They are shown with the rules, and are yours to enforce.")
LONGEST_ANSWER = 80


def _notes(fields: Sequence[Field], errors: Sequence[Remark], warnings: Sequence[Remark]) -> dict[str, list[Block]]:
    """The errors and warnings under each question. A remark that neighbours share appears once, under the last."""
    return {
        name: [
            block
            for show, remarks in ((trouble, errors), (caution, warnings))
            for remark in remarks
            if name in remark.fields and following not in remark.fields
            for block in show(remark.text)
        ]
        for name, following in pairwise([*(each.name for each in fields), ""])
    }


def _marked(remarks: Iterable[Remark]) -> set[str]:
    return {name for remark in remarks for name in remark.fields}


def _where(template: Message, names: Collection[str], fields: Iterable[Field]) -> Words:
    """Names the parts of the form that have the fields with these names. Empty if there are none."""
    headings = dict.fromkeys(HEADING(heading=each.heading) for each in fields if each.name in names)
    return template(headings=listed(headings)) if headings else ""


def _in_order(rules: RuleSet) -> list[Field]:
    """Every field in page order. Those that are asked first move from their own headings to the first one."""
    fields = {each.name: each for each in form(rules)}
    first = [name for name in asked_first(rules) if isinstance(name, str)]
    return [*(fields.pop(name)._replace(heading=FIRST) for name in first), *fields.values()]


def _pictures(figures: Sequence[Figure]) -> list[Block]:
    parts = [
        Box(
            "part",
            [
                Box("heaps", [cards(heap) for heap in figure.rows[0]]),
                text(PICTURED[bool(figure.allowed)](caption=figure.caption)),
            ],
        )
        for figure in figures
    ]
    return [Box("examples", parts)] if parts else []


def receive_rules(nav: Navigation, setup: Setup, name: str, data: bytes) -> None:
    rules, confirmed = stated_in_bytes(data, name)
    setup.choose_game(rules.preset)
    answers = {each: field_of(rules, each).value for each in sorted(confirmed)}
    setup.draft("house", HouseDraft).value = HouseDraft(rules, answers)
    nav.news = OPENED(name=repr(name), game=preset_of(rules).title)
    nav.problem = cautioned(rules) or nav.problem
    nav.go("house")


class HouseScreen(Screen):
    _DRAFT = "house"

    def __init__(self, nav: Navigation, platform: Platform, setup: Setup) -> None:
        self._nav, self._platform, self._setup = nav, platform, setup
        self._draft = setup.draft(self._DRAFT, HouseDraft)

    @property
    def _ours(self) -> Stated:
        """The browser's own house rules. The form edits these even during an assignment, whose rules are fixed."""
        return self._setup.house.ours(self._setup.rules.preset)

    def _judged(self) -> Judged:
        return judge(self._draft.value.base or self._ours.rules, self._draft.value.answers)

    def _stated(self) -> Stated:
        """The rules that the answers give. Raises `InputError` if any answer is wrong."""
        draft, (rules, errors) = self._draft.value, self._judged()
        for error in errors:
            raise InputError(NOT_YET(question=field_of(rules, error.fields[0]).question, error=error.text))
        earlier = () if draft.base else self._ours.confirmed
        return stated(without_idle_answers(rules), [*earlier, *draft.answers])

    def scene(self) -> Page:
        rules, errors = self._judged()
        # Show no warnings while an answer is wrong, because `rules` then holds a substitute for that answer.
        fields, warnings = _in_order(rules), () if errors else cautions(rules)
        notes, pictures = _notes(fields, errors, warnings), form_pictures(rules)
        # Each question has its own box, so that adding or removing a note does not make a field lose the focus.
        asked = {
            each.name: Box("stack", [*self._ask(rules, each, errors, pictures.get(each.name, ())), *notes[each.name]])
            for each in fields
        }
        marked = _marked([*errors, *warnings])
        use = Box(
            "actions",
            [
                Button("go/menu", labels.CANCEL, self._leave),
                Button("use", labels.USE_THESE_RULES, self._use, "primary"),
            ],
        )
        # Name the headings at fault beside the buttons, because the question may be scrolled out of sight.
        standing = trouble(_where(TO_MEND, _marked(errors), fields))
        standing += caution(_where(TO_READ, _marked(warnings), fields))
        unsaved = [text(UNSAVED, "quiet")] if rules != self._ours.rules else []
        items = [
            *self._around(self._parts(rules, fields, asked, marked)),
            Box("paper pinned", [*(standing or unsaved), use]),
        ]
        said = joined(" ", (remark.text for remark in (*errors, *warnings)))
        lead = sentences(LEAD, spec_of(rules).not_played)
        return Page(TITLE(game=preset_of(rules).title), lead, items, announce=said)

    def _around(self, questions: list[Block]) -> list[Block]:
        nav, platform, setup = self._nav, self._platform, self._setup
        files: list[Block] = [
            Button("usual", labels.BACK_TO_THE_USUAL_RULES, lambda: self._start_from(preset_of(setup.rules).rules())),
            share_button(nav, platform, lambda: offers.game(*self._stated())),
            Button("download", labels.DOWNLOAD, self._download),
            Upload("rules", labels.OPEN_A_RULES_FILE, partial(receive_rules, nav, setup), RULES.limit),
        ]
        sharing = text(SHARING if setup.store.storage.works else DOWNLOAD_THEM, "quiet")
        return [*other_sets(nav, setup), *questions, Box("paper", [Box("actions", files), sharing])]

    def _parts(
        self, rules: RuleSet, fields: Sequence[Field], asked: Mapping[str, Box], marked: Collection[str]
    ) -> list[Block]:
        """Lay out the questions. A long form shows its main ones, and folds the rest under their headings."""
        groups = {title: [each.name for each in group] for title, group in groupby(fields, key=lambda it: it.heading)}
        first = asked_first(rules)
        leading = [asked[each] if isinstance(each, str) else self._shortcut(rules, each) for each in first]
        if not groups.pop(FIRST, None):
            parts = [Box("paper", [Heading(title), *map(asked.__getitem__, names)]) for title, names in groups.items()]
            return [*(Box("paper", [shortcut]) for shortcut in leading), *parts]
        folds: list[Block] = []
        for title, names in groups.items():
            place, changed = house_rules(rules)[names[0]].heading.place, len(changes(rules).keys() & set(names))
            # Unfold a heading that has an error or a warning. It stays unfolded after the answer is corrected.
            if any(name in marked for name in names) and place not in self._draft.value.unfolded:
                self._fold(place)
            is_open = place in self._draft.value.unfolded
            detail = FOLDED(questions=len(names), changed=changed)
            opener = Button(f"fold/{place}", title, partial(self._fold, place), "fold", on=is_open, detail=detail)
            folds.append(Box("folded", [opener, *(asked[name] for name in names if is_open)]))
        return [
            Box("paper leading", [Heading(FIRST), *leading]),
            Box("paper", [Heading(THE_REST), text(TAP_TO_OPEN, "quiet"), *folds]),
        ]

    def _fold(self, place: int) -> None:
        self._draft.value.unfolded = sorted({*self._draft.value.unfolded} ^ {place})

    def _shortcut(self, rules: RuleSet, shortcut: Shortcut) -> Box:
        answers, picked = list(shortcut.answers.values()), chosen(shortcut, rules)

        def answer(index: int) -> None:
            self._draft.value.answers |= {name: as_text(value) for name, value in answers[index].sets.items()}

        options = {index: each.label for index, each in enumerate(answers)}
        index = list(shortcut.answers).index(picked) if picked else None
        other = [] if picked else [text(_where(OTHERWISE, answers[0].sets, form(rules)), "quiet")]
        return Box("stack", [choice(shortcut.question, f"pick/{shortcut.id}", options, index, answer), *other])

    def _ask(self, rules: RuleSet, asked: Field, errors: Sequence[Remark], figures: Sequence[Figure]) -> list[Block]:
        answers, name = self._draft.value.answers, asked.name
        typed, answer = answers.get(name, asked.value), partial(self._answer, name)
        blocks: list[Block]
        if not asked.matters and not any(name in error.fields for error in errors):
            blocks, figures = [], ()
        elif asked.kind == "choice":
            blocks = [choice(asked.question, f"set/{name}", asked.choices, typed, answer)]
        elif asked.kind == "sentences":
            field = Input(f"sentences/{name}", asked.question, typed, answer, LONGEST_TEXT, A_NOTE, lines=4)
            blocks = [text(asked.question, "name"), field, text(ABOUT_NOTES, "quiet")]
        elif asked.kind == "numbers":
            blocks = [
                text(asked.question, "name"),
                Input(f"numbers/{name}", asked.question, TypedList.of(typed), answer, LONGEST_ANSWER),
            ]
        else:
            shown = typed if typed not in asked.choices else "" if asked.number is None else asked.number
            step = partial(stepped, rules, name, typed)
            blocks = [stepper(f"number/{name}", asked.question, shown, answer, lambda way: answer(step(way)))]
            blocks += [
                Button(
                    f"set/{name}/{key}",
                    label,
                    partial(self._flip, asked, typed, key, step(0)),
                    "switch",
                    on=typed == key,
                )
                for key, label in asked.choices.items()
            ]
        if asked.outcome and not errors:
            blocks.append(text(OUTCOME(rule=asked.outcome), "aside"))
        return blocks + _pictures(figures)

    def _answer(self, name: str, typed: str) -> None:
        self._draft.value.answers[name] = typed

    def _flip(self, asked: Field, typed: str, word: str, otherwise: str) -> None:
        """Turn on a switch such as "No limit", or turn it off and bring back the number that it replaced."""
        numbers = self._draft.value.numbers
        if typed not in asked.choices:
            numbers[asked.name] = typed
        self._answer(asked.name, numbers.get(asked.name, otherwise) if typed == word else word)

    def _start_from(self, rules: RuleSet) -> None:
        self._draft.value = HouseDraft(rules, unfolded=self._draft.value.unfolded)

    def _download(self) -> None:
        self._platform.download("house-rules.toml", rules_to_text(*self._stated()).encode())

    def _use(self) -> None:
        rules, confirmed = self._stated()
        check_fit(rules)
        setup = self._setup
        # A file or the usual rules replace our whole set, so keep the old set on offer. An edit just changes it.
        if self._draft.value.base:
            setup.house.adopt(Stated(rules, confirmed))
        else:
            setup.house.keep(rules, confirmed)
        setup.rival = None
        setup.end_assignment()
        self._leave()

    def _leave(self) -> None:
        self._setup.drop_draft(self._DRAFT)
        self._nav.go("menu")
