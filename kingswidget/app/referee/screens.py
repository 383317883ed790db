"""The referee: choose a question, pick the few cards involved, and get the answer with its rule."""

from functools import partial
from typing import TypeVar

from kingswidget.app.pad import PADS
from kingswidget.app.referee.dispute import Dispute
from kingswidget.app.referee.stored import RefereeDraft
from kingswidget.app.shell.navigation import Navigation
from kingswidget.app.shell.screen import Screen
from kingswidget.app.shell.setup import Setup
from kingswidget.app.store.documents import Document
from kingswidget.companion import referee
from kingswidget.companion.form import field_of
from kingswidget.companion.parts import TOTAL, Answers, Query, Slot
from kingswidget.companion.party import rules_by_size
from kingswidget.companion.referee import Verdict
from kingswidget.engine.cards import CARDS, Heap, name_of
from kingswidget.engine.errors import InputError
from kingswidget.engine.presets import preset_of
from kingswidget.engine.rules import title_of, words_of
from kingswidget.engine.typed import read_number
from kingswidget.ui import labels
from kingswidget.ui.labels import HOW_MANY
from kingswidget.ui.scenes.blocks import Aloud, Block, Box, Button, CardButton, Heading, Sheet
from kingswidget.ui.scenes.build import cards, choice, own_rules, stepper, text, trouble
from kingswidget.ui.scenes.scene import Page
from kingswidget.words import (
    Words,
    joined,
    msg,
)

T = TypeVar("T")

TITLE, LEAD = msg("Ask the referee"), msg("{game}. What do you want to know?")
BY_THE_PAD = msg("{game}, by your score pad: {players} players, round {round}.")
WHICH_SIDE, TO_THE_PAD = msg("Which side is asking?"), msg("Back to the score pad")
RULE = msg("Rule: {title}. {text}")
YES_OR_NO = {True: msg("Yes"), False: msg("No")}
WHICH_WAY, CHANGE_OUR_RULE = msg("How does your family play?"), msg("Change our house rule")
REMEMBERED = msg("Your answer joins your house rules, so the referee will not ask again.")
FOR_NOW = msg("The referee will not ask again in this tab. No saved house rules will change.")
FOR_THE_PAD = msg("This score pad will go by your answer. No saved house rules will change.")
YOUR_OWN = msg("Check your own rules too. They are just above.")
_TONES = {"yes": "good", "no": "refusal", "depends": "hint"}


def ask(nav: Navigation, setup: Setup, detail: list[str]) -> Screen:
    """The list of questions, or one of them. Under "ask/pad" they are about the match on this tab's score pad."""
    from_pad = detail[:1] == ["pad"]
    dispute = Dispute(nav, setup, from_pad=from_pad and setup.current(PADS) is not None)
    chosen = [query.id for query in referee.questions(dispute.rules) if [query.id] == detail[from_pad:]]
    nav.path = "/".join([dispute.path, *chosen])
    if not chosen:
        return RefereeScreen(nav, setup, dispute)
    draft = setup.draft(nav.path, RefereeDraft, nav.rely_on(lambda: dispute.occasion))
    if nav.tapped and draft.value.judged:
        # The stored question was already answered, so start a blank one.
        draft.value = RefereeDraft()
    return QueryScreen(nav, dispute, chosen[0], draft)


class RefereeScreen(Screen):
    def __init__(self, nav: Navigation, setup: Setup, dispute: Dispute) -> None:
        self._nav, self._setup, self._dispute = nav, setup, dispute

    def scene(self) -> Page:
        nav, setup, dispute = self._nav, self._setup, self._dispute
        rules, game = dispute.rules, preset_of(setup.rules).title
        asks = [nav.link(f"{dispute.path}/{query.id}", query.text, "mode") for query in referee.questions(rules)]
        lead, leave = LEAD(game=game), nav.menu()
        if pad := dispute.pad:
            lead = BY_THE_PAD(game=game, players=pad.rules.players, round=dispute.round)
            leave = [nav.link("score", TO_THE_PAD), *leave]
        return Page(TITLE, lead, [Box("paper", [Box("stack", asks), *leave])])


class QueryScreen(Screen):
    def __init__(self, nav: Navigation, dispute: Dispute, id: str, draft: Document[RefereeDraft]) -> None:
        self._nav, self._dispute, self._id, self._draft = nav, dispute, id, draft
        self._picking: Slot | None = None
        self._settling = False
        self._lacking: Words = ""

    @property
    def _query(self) -> Query:
        """The question, looked up each time because its slots depend on the rules and the number of players."""
        return next(query for query in referee.questions(self._dispute.rules) if query.id == self._id)

    def _picked(self, slot: Slot) -> Heap:
        return tuple(CARDS[card] for card in self._draft.value.cards.get(slot.id, "").split() if card in CARDS)

    def _answers(self) -> Answers:
        given = {**self._draft.value.facts, **self._draft.value.numbers}
        return {
            slot.id: self._picked(slot) if slot.kind == "cards" else given.get(slot.id, self._dispute.default(slot))
            for slot in self._query.slots
        }

    def _verdict(self) -> Verdict:
        return referee.verdict(self._dispute.rules, self._id, self._answers(), self._dispute.confirmed)

    def scene(self) -> Page:
        query, answers, lacking = self._query, self._answers(), self._lacking
        try:
            verdict = self._verdict() if self._draft.value.judged else None
        except InputError as error:
            # The answers no longer fit, because the house rules have changed since the question was asked.
            verdict, lacking = None, error.words
        slots = [self._players()] if query.by_players and not self._dispute.pad else []
        for slot in query.asked(answers):
            slots += [*self._sides(slot), self._slot(slot, answers[slot.id], verdict)]
        actions = [self._nav.link(self._dispute.path, labels.OTHER_QUESTIONS)]
        sheet = self._picker(self._picking) if self._picking else None
        if verdict:
            said = joined(" ", [verdict.headline, verdict.text])
            answer = [self._told(verdict, said)]
            actions.append(Button("again", labels.ASK_AGAIN, self._again))
            if name := verdict.house_rule or verdict.settled_by:
                label, style = (labels.SET_OUR_HOUSE_RULE, "primary") if verdict.house_rule else (CHANGE_OUR_RULE, "")
                actions.append(Button("settle", label, partial(self._ask_the_family, asking=True), style))
                sheet = self._one_question(name, answered=not verdict.house_rule) if self._settling else sheet
        else:
            said, answer = lacking, trouble(lacking)
            actions.append(Button("judge", TITLE, self._judge, "primary"))
        items = [
            Box("paper", slots),
            *(own_rules(self._dispute.rules) if verdict else []),
            Box("paper pinned", [*answer, Box("actions", actions)]),
        ]
        return Page(query.text, "", items, style="long query", announce=said, sheet=sheet)

    def _players(self) -> Block:
        rules = self._dispute.rules

        def seat(players: int) -> None:
            self._dispute.asking.players = players

        return choice(HOW_MANY, "players", {size: str(size) for size in rules_by_size(rules)}, rules.players, seat)

    def _sides(self, slot: Slot) -> list[Block]:
        """Buttons above the total that fill it in from one of the pad's sides."""
        pad, asking, typed = self._dispute.pad, self._dispute.asking, self._draft.value.numbers
        if not (pad and pad.rounds and slot.id == TOTAL):
            return []

        def take(side: int) -> None:
            asking.side = side
            typed.pop(TOTAL, None)

        return [choice(WHICH_SIDE, "side", dict(enumerate(pad.sides)), None if TOTAL in typed else asking.side, take)]

    def _told(self, verdict: Verdict, said: Words) -> Block:
        told: list[Block] = [Box("titled", [Heading(verdict.headline), Aloud(said)]), text(verdict.text)]
        told.append(text(RULE(title=title_of(verdict.rule), text=words_of(verdict.rule)), "quiet"))
        # The verdict is pinned over the page, so it has no room for the notes themselves.
        told += [text(YOUR_OWN, "quiet")] if self._dispute.rules.notes else []
        return Box(f"note {_TONES[verdict.answer]}", told)

    def _one_question(self, name: str, *, answered: bool) -> Sheet:
        asked = field_of(self._dispute.rules, name)
        chosen = asked.value if answered else None
        items: list[Block] = [
            choice(asked.question, f"set/{name}", asked.choices, chosen, partial(self._settle, name)),
            text(REMEMBERED if self._dispute.lasts else FOR_THE_PAD if self._dispute.pad else FOR_NOW, "quiet"),
        ]
        cancel = Button("close", labels.CANCEL, partial(self._ask_the_family, asking=False))
        return Sheet(WHICH_WAY, items, [cancel], "small")

    def _ask_the_family(self, *, asking: bool) -> None:
        self._settling = asking

    def _settle(self, name: str, answer: str) -> None:
        self._dispute.settle(name, answer)
        self._settling = False

    def _slot(self, slot: Slot, value: object, verdict: Verdict | None) -> Block:
        draft = self._draft.value
        if slot.kind == "fact":
            return choice(slot.label, f"fact/{slot.id}", YES_OR_NO, value, partial(self._set, draft.facts, slot))
        if slot.kind != "cards":
            write = partial(self._set, draft.numbers, slot)
            return stepper(f"number/{slot.id}", slot.label, value, write, partial(self._step, slot))
        pick = Button(
            f"pick/{slot.id}", labels.PICK_A_CARD if slot.most == 1 else labels.PICK_CARDS, partial(self._pick, slot)
        )
        return Box("slot", [*self._so_far(slot, verdict.cards if verdict else ()), pick], slot.label)

    def _so_far(self, slot: Slot, marked: Heap = ()) -> list[Block]:
        picked = self._picked(slot)
        remove = Button(f"drop/{slot.id}", labels.REMOVE, partial(self._set_cards, slot, picked[:-1]))
        return [cards(picked, marked), remove] if picked else []

    def _picker(self, slot: Slot) -> Sheet:
        suits: dict[str, list[Block]] = {}
        for card in referee.cards_to_pick(self._dispute.rules):
            add = partial(self._set_cards, slot, (*self._picked(slot), card)[-slot.most :])
            button = CardButton(f"card/{slot.id}/{card}", card, name_of(card), add, repeats=slot.most > 1)
            suits.setdefault(card.suit, []).append(button)
        done = Button("close", labels.DONE, partial(self._pick, None), "primary")
        return Sheet(slot.label, [Box("deck", suit) for suit in suits.values()], [*self._so_far(slot), done], "picker")

    def _set(self, answers: dict[str, T], slot: Slot, value: T) -> None:
        answers[slot.id], self._draft.value.judged, self._lacking = value, False, ""

    def _set_cards(self, slot: Slot, heap: Heap) -> None:
        self._set(self._draft.value.cards, slot, " ".join(heap))
        if len(heap) == slot.most == 1:
            self._picking = None

    def _step(self, slot: Slot, way: int) -> None:
        now = read_number(self._draft.value.numbers.get(slot.id, "").strip() or str(self._dispute.default(slot)))
        if isinstance(now, int):
            self._set(self._draft.value.numbers, slot, str(min(max(now + slot.step * way, slot.least), slot.most)))
        else:
            # The typed text is not a number, so ask the referee, whose error says so.
            self._judge()

    def _pick(self, slot: Slot | None) -> None:
        self._picking = slot

    def _judge(self) -> None:
        try:
            self._verdict()
        except InputError as error:
            self._lacking = error.words
        else:
            self._draft.value.judged = True

    def _again(self) -> None:
        self._draft.value = RefereeDraft()
