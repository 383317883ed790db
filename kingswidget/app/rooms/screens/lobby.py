"""A family's room before the deal. The host arranges the seats, and everybody sees them."""

from functools import partial

from kingswidget.app.matches.seating import BOT_NAMES
from kingswidget.app.play import level_choice
from kingswidget.app.rooms import members, seats
from kingswidget.app.rooms.presence import Presence
from kingswidget.app.rooms.screens.invitation import invitation
from kingswidget.app.rooms.screens.people import PEOPLE
from kingswidget.app.rooms.screens.rules import CHANGE, ours_differ
from kingswidget.app.rooms.state import HOST, Member, RoomState
from kingswidget.app.shell.screen import Screen
from kingswidget.companion.party import rules_by_size
from kingswidget.engine.errors import InputError
from kingswidget.engine.players import LONGEST_NAME, as_heard
from kingswidget.engine.presets import is_usual, preset_of
from kingswidget.ui import labels
from kingswidget.ui.labels import HOW_MANY
from kingswidget.ui.scenes.blocks import Block, Box, Button, Heading, Input
from kingswidget.ui.scenes.build import caution, choice, text, trouble
from kingswidget.ui.scenes.scene import Page
from kingswidget.ui.table.view import RULES
from kingswidget.words import Words, listed, msg

TO_THE_HOST = msg("Invite the others. When everybody is here, deal.")
SEATED, WATCHING = (
    msg("You are in, {name}! Wait for the host to deal."),
    msg("You are in, {name}. For now, you are watching."),
)
ON_SHOW = msg("Join with your own phone or tablet.")
HOUSE_RULES = msg("This game has house rules. At the table, tap {rules} to read them.", rules=RULES)
YOUR_NAME, SEATS, PARTNERS, JUST_WATCHING = (
    msg("Your name"),
    msg("Who sits where"),
    msg("Team {number}"),
    msg("Watching"),
)
COMPUTER, AWAY, SEAT = msg("The computer"), msg("Away"), msg("Seat {number}")
HOW_TO_SWAP, NOW_TAP = (
    msg("To change places, tap one player and then another."),
    msg("Now tap the place to change with."),
)
JOINED, HOW_MANY_JOINED = msg("Joined: {names}."), msg("Guests who have joined: {guests}.")
NAME_FIRST = msg("Type your name first, so that the others know who you are.")
MOST_NAMED = 7
STAND_UP = msg("Just watch")
DAMAGED = msg(
    "This room's game is damaged, or is from a newer kingswidget. It is left as it is, and a new one can be dealt."
)


class LobbyScreen(Screen):
    def __init__(self, presence: Presence, *, on_show: bool) -> None:
        self._presence, self._on_show = presence, on_show
        self._arranges = presence.is_host and not on_show
        self._typed = presence.state.host.name
        self._mistake: Words = ""
        # What the host has tapped first: a seat of the plan, or somebody who has none.
        self._picked: tuple[str, int] | None = None
        self._picked_from: object = None

    def scene(self) -> Page:
        presence, state = self._presence, self._presence.state
        # Drop the first tap if the seats or the members have changed since, as it may now mean somebody else.
        if (choices := (state.plan, [each.id for each in state.members])) != self._picked_from:
            self._picked, self._picked_from = None, choices
        sitting: list[Block] = [Heading(SEATS), *self._plan(state)]
        sitting += caution(DAMAGED if state.tables else "")
        sitting += [] if is_usual(state.rules) else [text(HOUSE_RULES, "quiet")]
        ways: list[Block] = [presence.menu(), presence.nav.link("people", PEOPLE)]
        if self._arranges:
            form = Box("paper", [*self._form(state, sitting), Box("actions small", ways)])
            lead, items = TO_THE_HOST, [invitation(presence), form, self._dealing(state)]
        elif self._on_show:
            lead, items = ON_SHOW, [invitation(presence), Box("paper", [*sitting, Box("actions small", ways)])]
        else:
            lead = (SEATED if presence.me.id in state.plan else WATCHING)(name=state.name_of(presence.me))
            items = [Box("paper", [*sitting, Box("actions small", ways)]), invitation(presence)]
        style = "long room on-show" if self._on_show else "long room"
        return Page(preset_of(state.rules).title, lead, items, style=style, announce=self._mistake or lead)

    def _form(self, state: RoomState, sitting: list[Block]) -> list[Block]:
        change = self._presence.change
        name = Input("name", YOUR_NAME, self._typed, self._rename, LONGEST_NAME, HOST)
        sizes = {size: str(size) for size in rules_by_size(state.rules)}
        form: list[Block] = [
            Box("stack wanted" if self._mistake else "stack", [name], YOUR_NAME),
            *trouble(self._mistake),
        ]
        form += [choice(HOW_MANY, "count", sizes, len(state.plan), partial(change, seats.resize)), *sitting[1:]]
        if None in state.plan:
            form += level_choice(state.rules, state.level, partial(change, setattr, "level"))
        return [*form, *ours_differ(self._presence), self._presence.nav.link("house", CHANGE)]

    def _dealing(self, state: RoomState) -> Box:
        """Who has joined, and the Deal button. It is pinned, since a phone cannot show both the code and the seats."""
        names = [state.name_of(each) for each in state.guests if not each.is_screen]
        start = Button("start", labels.DEAL_THE_CARDS, self._deal, "primary")
        said = JOINED(names=listed(names)) if 0 < len(names) <= MOST_NAMED else HOW_MANY_JOINED(guests=len(names))
        return Box("paper pinned", [text(said, "name"), start])

    def _deal(self) -> None:
        state = self._presence.state
        if not state.host.name and state.host.id in state.plan:
            self._mistake = self._mistake or NAME_FIRST
        else:
            self._presence.change(seats.start)

    def _plan(self, state: RoomState) -> list[Block]:
        places = [self._seat(state, seat) for seat in range(len(state.plan))]
        sides = rules_by_size(state.rules)[len(places)].sides
        teams = [Box("places-at", places[side::sides], PARTNERS(number=side + 1)) for side in range(sides)]
        found: list[Block] = [Box("teams", teams) if sides < len(places) else Box("places-at", places)]
        standing = [each for each in state.members if not each.is_screen and each.id not in state.plan]
        watchers = [self._place(("member", each.id), state.name_of(each), self._state_of(each)) for each in standing]
        if self._picked and self._picked[0] == "seat" and self._member_at(state, self._picked) is not None:
            watchers.append(Button("stand", STAND_UP, self._stand_up, "place-at"))
        found += [Box("places-at", watchers, JUST_WATCHING)] if watchers else []
        return [*found, *([text(NOW_TAP if self._picked else HOW_TO_SWAP, "quiet")] if self._arranges else [])]

    def _state_of(self, member: Member) -> Words:
        return "" if self._presence.room.is_here(member) else AWAY

    def _seat(self, state: RoomState, seat: int) -> Block:
        if (id := state.plan[seat]) is None:
            return self._place(("seat", seat), BOT_NAMES[seat], COMPUTER, "vacant")
        member = state.member(id)
        return self._place(("seat", seat), state.name_of(member), self._state_of(member) or SEAT(number=seat + 1))

    def _place(self, place: tuple[str, int], name: Words, detail: Words, style: str = "") -> Block:
        if not self._arranges:
            return Box(f"place-at {style}", [text(name, "name"), text(detail, "quiet")])
        key, picked = "{}/{}".format(*place), place == self._picked
        return Button(key, name, partial(self._pick, place), f"place-at {style}", detail=detail, on=picked)

    def _member_at(self, state: RoomState, place: tuple[str, int]) -> int | None:
        kind, number = place
        return state.plan[number] if kind == "seat" else number

    def _pick(self, place: tuple[str, int]) -> None:
        first, self._picked = self._picked, None
        if first is None or first[0] == place[0] == "member":
            self._picked = None if first == place else place
            return
        for one, (kind, seat) in (first, place), (place, first):
            if kind == "seat" and (member := self._member_at(self._presence.state, one)) is not None:
                self._presence.change(seats.put, member, seat)
                return

    def _stand_up(self) -> None:
        picked, self._picked = self._picked, None
        if picked:
            self._presence.change(seats.put, None, picked[1])

    def _rename(self, typed: str) -> None:
        self._typed, self._mistake = typed, ""
        with self._presence.room.changing() as state:
            # Reset the name. Otherwise the last valid keystroke, such as "An" on the way to "Ann", would remain.
            state.host.name = ""
            try:
                if as_heard(typed):
                    members.rename(state, state.host.id, typed)
            except InputError as error:
                self._mistake = error.words
