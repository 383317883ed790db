"""In one room each device reads its own language, and nothing that the room stores is in either."""

import json

import pytest

from kingswidget.app.rooms.state import RoomState, Work, from_text
from kingswidget.teaching.course import plans
from kingswidget.words import language_named
from tests.files import SAMPLES


def in_spanish(server, link):
    return server.visit(f"{link}?lang=es")


def stored(server, device):
    return json.dumps(server.service.store.read(device.room.code), ensure_ascii=False)


def test_a_spanish_and_an_english_reader_share_a_table(server):
    (ada,) = server.family(guests=(), deal=False)
    ada.tap("count/3")
    ben = in_spanish(server, ada.link).join("Ben")
    assert ben.scene["lead"].startswith("¡Ya estás dentro, Ben!")
    ada.tap("start")
    assert [[seat["name"] for seat in each.scene["seats"]] for each in (ada, ben)] == [
        ["Ada", "Ben", "Fox"],
        ["Ada", "Ben", "Zorro"],
    ]
    assert (ada.scene["tab_title"], ben.scene["tab_title"]) == (
        "Your turn · Kings in the Corner",
        "Le toca a Ada · Reyes en las esquinas",
    )
    ada.make("draw")
    assert ("You drew" in ada.scene["announce"], "Ada robó" in ben.scene["announce"]) == (True, True)
    ada.make("end")
    ben.make("draw")
    ben.make("end")
    assert ada.game.turn == 2
    english = ben.scene["wait"]["ms"]
    ben.tap("open/options", "language/en", "close")
    assert (ben.scene["seats"][2]["name"], ben.scene["wait"]["ms"]) == ("Fox", english)
    assert not any(name in stored(server, ada) for name in ("Fox", "Zorro"))


def test_a_teacher_reads_where_each_pupil_is_in_her_own_language(server):
    (teacher,) = server.school(pupils=())
    assert in_spanish(server, teacher.link).join("Ada").scene["language"] == "es"
    title = next(plan.title for _, plan in plans(teacher.room.state.rules) if plan.id == "first-card")
    spanish = language_named("es").say(title)
    assert f"The lesson “{title}”" in teacher.words
    assert f"La lección «{spanish}»" in teacher.new_tab("?lang=es").words
    assert not any(ours in stored(server, teacher) for ours in (str(title), spanish, "Teacher", "Chosen lessons"))


@pytest.mark.parametrize("name", ["teacher", "Docente"])
def test_no_pupil_can_go_by_the_teachers_name_in_any_language(server, name):
    (teacher,) = server.school(pupils=())
    assert "open your private link" in server.visit(teacher.link).join(name).words


def test_a_class_that_was_stored_with_our_words_opens_without_them():
    def opened(number):
        items = json.loads((SAMPLES / f"room-class-{number}.json").read_text(encoding="utf-8"))
        return [from_text(json.dumps(item), RoomState if name == "room" else Work) for name, item in items.items()]

    assert opened(2) == opened(3)
