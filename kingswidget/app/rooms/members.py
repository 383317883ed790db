"""Who is in a room: joining, carrying on from another device, and leaving. Each changes a room's state."""

from kingswidget.app.rooms import seats
from kingswidget.app.rooms.state import Claim, Member, RoomState
from kingswidget.engine.errors import InputError
from kingswidget.engine.players import as_heard, read_name
from kingswidget.words import language_named, languages, msg

MOST_MEMBERS = 100
MOST_REMEMBERED = 200
"""How many keys are remembered of removed browsers, and how many of browsers that left."""
MOST_DEVICES = 10
"""How many devices are remembered for one member."""

NO_NAME = msg("Type your name first.")
TAKEN = msg("Somebody here is called {name}. Add a letter, so that you can be told apart.")
LOCKED = msg("This room is locked. Ask whoever opened it to unlock it.")
REMOVED = msg("This device has been taken out of the room. Whoever runs the room can let it back in.")
FULL = msg("This room has {most} people in it, which is the limit.", most=MOST_MEMBERS)


def namesake(state: RoomState, typed: str) -> Member | None:
    """A host or a teacher with no name of their own goes by our word for them, in every language."""

    def names(member: Member) -> list[str]:
        return [member.name] if member.name else [language_named(it).say(state.name_of(member)) for it in languages()]

    heard = as_heard(typed)
    return next((it for it in state.members if not it.is_screen and heard in map(as_heard, names(it))), None)


def _checked_name(state: RoomState, typed: str, owner: Member | None = None) -> str:
    if not (name := read_name(typed)):
        raise InputError(NO_NAME)
    if (other := namesake(state, name)) and other is not owner:
        raise InputError(TAKEN(name=state.name_of(other)))
    return name


def _admit(state: RoomState, key: str) -> None:
    if key in state.removed:
        raise InputError(REMOVED)
    withdraw(state, key)


def join(state: RoomState, key: str, typed: str | None) -> None:
    """Add a member with the typed name, or a shared screen if `typed` is None."""
    _admit(state, key)
    if state.locked:
        raise InputError(LOCKED)
    if len(state.members) >= MOST_MEMBERS:
        raise InputError(FULL)
    member = Member(state.new_id(), "" if typed is None else _checked_name(state, typed), key, typed is None)
    state.members.append(member)
    # Skip this in a class, where a tablet passes from pupil to pupil and so does not identify anybody.
    if not state.lessons:
        _recognise(state, member)
    if state.plan and not member.is_screen:
        seats.find_a_place(state, member.id)


def _recognise(state: RoomState, member: Member) -> None:
    """If this browser was once another member's, record that the new member has seen that member's cards."""
    moved = [each.id for each in state.members if member.key in (each.former_key, *each.earlier_keys)]
    if (was := state.left.get(member.key)) is not None:
        member.earlier_keys = [key for key, id in state.left.items() if id == was and key != member.key]
        moved.append(was)
    for id in moved:
        seats.remember(state, member.id, was=id)


def rename(state: RoomState, id: int, typed: str) -> None:
    member = state.member(id)
    member.name = _checked_name(state, typed, member)


def claim(state: RoomState, key: str, member: int) -> None:
    """Ask to carry on as a member, which even a locked room allows. It replaces any earlier claim to that member."""
    _admit(state, key)
    state.claims = [*(each for each in state.claims if each.member != member), Claim(state.new_id(), member, key)]


def withdraw(state: RoomState, key: str) -> None:
    state.claims = [each for each in state.claims if each.key != key]


def grant(state: RoomState, claim: Claim) -> None:
    """Move a member to the claiming device. The old device loses the seat, and the computer stops standing in."""
    withdraw(state, claim.key)
    member = state.member(claim.member)
    member.earlier_keys = [*member.earlier_keys, member.former_key][-MOST_DEVICES:]
    member.former_key, member.key = member.key, claim.key
    if state.table_of(claim.member):
        seats.cover(state, claim.member, covered=False)


def _devices(state: RoomState, member: Member) -> list[str]:
    """The keys of all the devices that a departed member used, except those that other members now use."""
    keys = dict.fromkeys([*member.earlier_keys, member.former_key, member.key])
    return [key for key in keys if key and not state.holder_of(key)]


def leave(state: RoomState, id: int) -> None:
    """Take a member out of the room. The computer takes their seat, and a pupil's work is erased."""
    state.members.remove(member := state.member(id))
    state.left = dict([*state.left.items(), *((key, id) for key in _devices(state, member))][-MOST_REMEMBERED:])
    state.claims = [each for each in state.claims if each.member != id]
    seats.vacate(state, id)


def remove(state: RoomState, id: int) -> None:
    member = state.member(id)
    leave(state, id)
    state.removed = [*state.removed, *_devices(state, member)][-MOST_REMEMBERED:]
    state.claims = [each for each in state.claims if each.key not in state.removed]
