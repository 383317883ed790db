"""The referee: choose a question, pick the few cards involved, and get the answer with its rule."""

from typing import Any

from kingswidget.app.scene import (
    Block,
    aloud,
    button,
    cards,
    choice,
    group,
    heading,
    page,
    sheet,
    stepper,
    text,
    trouble,
)
from kingswidget.app.screens.screen import Screen
from kingswidget.app.visit import Visit
from kingswidget.companion import referee
from kingswidget.companion.parts import Query, Slot
from kingswidget.companion.referee import Verdict
from kingswidget.companion.typed import read_number
from kingswidget.engine.cards import CARDS
from kingswidget.engine.errors import InputError
from kingswidget.engine.presets import preset_of

LEAD = "{game}. What do you want to know?"
_TONES = {"yes": "good", "no": "refusal", "depends": "hint"}


def ask(visit: Visit, name: str = "") -> Screen:
    chosen = [question for question in referee.questions(visit.rules) if question.id == name]
    return QueryScreen(visit, chosen[0]) if chosen else RefereeScreen(visit)


class RefereeScreen(Screen):
    def scene(self) -> Block:
        rules = self.visit.rules
        asks = [button(f"go/ask/{question.id}", question.text, "mode") for question in referee.questions(rules)]
        lead = LEAD.format(game=preset_of(rules).title)
        return page("Ask the referee", lead, [group("paper", [group("stack", asks), *self.visit.menu()])])


class QueryScreen(Screen):
    def __init__(self, visit: Visit, question: Query) -> None:
        super().__init__(visit)
        self._question = question
        self._slots = {slot.id: slot for slot in question.slots}
        self.on_again("")

    def on_again(self, _: str) -> None:
        self._answers: dict[str, Any] = {
            slot.id: () if slot.kind == "cards" else slot.default for slot in self._question.slots
        }
        self._picking: Slot | None = None
        self._verdict: Verdict | None = None
        self._lacking = ""

    def _set(self, slot: str, value: object) -> None:
        self._answers[slot], self._verdict, self._lacking = value, None, ""

    def on_pick(self, slot: str) -> None:
        self._picking = self._slots[slot]

    def on_card(self, detail: str) -> None:
        name, card = detail.split("/")
        slot = self._slots[name]
        self._set(name, (*self._answers[name], CARDS[card])[-slot.most :])
        if slot.most == 1:
            self._picking = None

    def on_drop(self, slot: str) -> None:
        self._set(slot, self._answers[slot][:-1])

    def on_close(self, _: str) -> None:
        self._picking = None

    def on_fact(self, detail: str) -> None:
        slot, answer = detail.split("/")
        self._set(slot, answer == "True")

    def on_number(self, detail: str) -> None:
        name, direction = detail.split("/")
        slot, now = self._slots[name], self._answers[name]
        now = read_number(now) if isinstance(now, str) else now
        stepped = (now if isinstance(now, int) else slot.default) + slot.step * int(direction)
        self._set(name, min(max(stepped, slot.least), slot.most))

    def write(self, key: str, text: str) -> None:
        self._set(key.partition("/")[2], text)

    def on_judge(self, _: str) -> None:
        try:
            self._verdict = referee.verdict(self.visit.rules, self._question.id, self._answers)
        except InputError as error:
            self._lacking = str(error)

    def scene(self) -> Block:
        items = [group("paper", [self._slot(slot) for slot in self._question.asked(self._answers)])]
        main = button("again", "Ask again") if self._verdict else button("judge", "Ask the referee", "primary")
        answer = [*trouble(self._lacking), group("actions", [button("go/ask", "Other questions"), main])]
        said = self._lacking or self._question.text
        if verdict := self._verdict:
            said = f"{verdict.headline} {verdict.text}"
            told = [group("titled", [heading(verdict.headline), aloud(said)]), text(verdict.text)]
            answer.insert(0, group(f"note {_TONES[verdict.answer]}", [*told, text(f"Rule: {verdict.rule}", "quiet")]))
            if verdict.house_rule and self.visit.whole_app:
                answer[1]["items"].append(button("go/house", "Set our house rule"))
        scene = page(self._question.text, "", [*items, group("paper pinned", answer)]) | {"announce": said}
        return scene | {"sheet": self._picking and self._picker(self._picking)}

    def _slot(self, slot: Slot) -> Block:
        value = self._answers[slot.id]
        if slot.kind == "fact":
            return choice(slot.label, f"fact/{slot.id}", {True: "Yes", False: "No"}, value)
        if slot.kind != "cards":
            return stepper(f"number/{slot.id}", slot.label, value)
        marked = self._verdict.cards if self._verdict else ()
        picked = [cards(value, marked=marked), button(f"drop/{slot.id}", "Remove")] if value else []
        pick = button(f"pick/{slot.id}", "Pick a card" if slot.most == 1 else "Pick cards")
        return group("slot", [*picked, pick], slot.label)

    def _picker(self, slot: Slot) -> Block:
        suits: dict[str, list[Block]] = {}
        for card in referee.cards_to_pick(self.visit.rules):
            pick = {"is": "card", "key": f"card/{slot.id}/{card}", "card": card, "name": card.name}
            suits.setdefault(card.suit, []).append(pick | {"repeats": slot.most > 1})
        deck = [group("deck", suit) for suit in suits.values()]
        picked = self._answers[slot.id]
        so_far = [cards(picked), button(f"drop/{slot.id}", "Remove")] if picked else []
        return sheet(slot.label, deck, [*so_far, button("close", "Done", "primary")], "picker")
