"""The referee: choose a question, pick the few cards involved, and get the answer with its rule."""

from functools import partial
from typing import TypeVar

from kingswidget.app import labels
from kingswidget.app.context import Context
from kingswidget.app.scenes.blocks import Aloud, Block, Box, Button, CardButton, Heading, Sheet
from kingswidget.app.scenes.build import cards, choice, stepper, text, trouble
from kingswidget.app.scenes.scene import Page
from kingswidget.app.screens.screen import Screen
from kingswidget.app.state.drafts import RefereeDraft
from kingswidget.companion import referee
from kingswidget.companion.parts import Answers, Query, Slot
from kingswidget.companion.referee import Verdict
from kingswidget.companion.typed import read_number
from kingswidget.engine.cards import CARDS, Heap
from kingswidget.engine.errors import InputError
from kingswidget.engine.presets import preset_of

T = TypeVar("T")

TITLE, LEAD = "Ask the referee", "{game}. What do you want to know?"
RULE = "Rule: {rule}"
YES_OR_NO = {True: "Yes", False: "No"}
_TONES = {"yes": "good", "no": "refusal", "depends": "hint"}


def ask(context: Context, detail: list[str]) -> Screen:
    chosen = [query for query in referee.questions(context.rules) if [query.id] == detail]
    if not chosen:
        return RefereeScreen(context)
    draft = context.draft(f"ask/{chosen[0].id}", RefereeDraft)
    if context.tapped and draft.value.judged:
        # That question was answered, so this is a new one.
        draft.value = RefereeDraft()
    return QueryScreen(context, chosen[0])


class RefereeScreen(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context

    def scene(self) -> Page:
        context = self._context
        asks = [context.link(f"ask/{query.id}", query.text, "mode") for query in referee.questions(context.rules)]
        lead = LEAD.format(game=preset_of(context.rules).title)
        return Page(TITLE, lead, [Box("paper", [Box("stack", asks), *context.menu()])])


class QueryScreen(Screen):
    def __init__(self, context: Context, query: Query) -> None:
        self._context, self._query = context, query
        self._draft = context.draft(f"ask/{query.id}", RefereeDraft)
        self._picking: Slot | None = None
        self._lacking = ""

    def _picked(self, slot: Slot) -> Heap:
        return tuple(CARDS[card] for card in self._draft.value.cards.get(slot.id, "").split() if card in CARDS)

    def _answers(self) -> Answers:
        given = {**self._draft.value.facts, **self._draft.value.numbers}
        return {
            slot.id: self._picked(slot) if slot.kind == "cards" else given.get(slot.id, slot.default)
            for slot in self._query.slots
        }

    def scene(self) -> Page:
        context, query, answers = self._context, self._query, self._answers()
        try:
            verdict = referee.verdict(context.rules, query.id, answers) if self._draft.value.judged else None
        except InputError:
            # The house rules have changed since it was asked.
            verdict = None
        slots = [self._slot(slot, answers[slot.id], verdict) for slot in query.asked(answers)]
        actions = [context.link("ask", labels.OTHER_QUESTIONS)]
        if verdict:
            said = f"{verdict.headline} {verdict.text}"
            told: list[Block] = [Box("titled", [Heading(verdict.headline), Aloud(said)]), text(verdict.text)]
            answer: list[Block] = [
                Box(f"note {_TONES[verdict.answer]}", [*told, text(RULE.format(rule=verdict.rule), "quiet")])
            ]
            actions.append(Button("again", labels.ASK_AGAIN, self._again))
            actions += (
                [context.link("house", labels.SET_OUR_HOUSE_RULE)] if verdict.house_rule and context.whole_app else []
            )
        else:
            said, answer = self._lacking, trouble(self._lacking)
            actions.append(Button("judge", TITLE, self._judge, "primary"))
        items = [Box("paper", slots), Box("paper pinned", [*answer, Box("actions", actions)])]
        return Page(query.text, "", items, announce=said, sheet=self._picker(self._picking) if self._picking else None)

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
        for card in referee.cards_to_pick(self._context.rules):
            add = partial(self._set_cards, slot, (*self._picked(slot), card)[-slot.most :])
            button = CardButton(f"card/{slot.id}/{card}", card, card.name, add, repeats=slot.most > 1)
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
        now = read_number(self._draft.value.numbers.get(slot.id, ""))
        stepped = (now if isinstance(now, int) else slot.default) + slot.step * way
        self._set(self._draft.value.numbers, slot, str(min(max(stepped, slot.least), slot.most)))

    def _pick(self, slot: Slot | None) -> None:
        self._picking = slot

    def _judge(self) -> None:
        try:
            referee.verdict(self._context.rules, self._query.id, self._answers())
        except InputError as error:
            self._lacking = str(error)
        else:
            self._draft.value.judged = True

    def _again(self) -> None:
        self._draft.value = RefereeDraft()
