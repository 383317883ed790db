import pytest

from tests.benchmarks.reading import BY_GAME, grade, learners_text

HIGHEST_GRADE = {"kings": 3}


@pytest.mark.parametrize("game", BY_GAME)
@pytest.mark.in_ci
def test_the_learners_text_is_easy_to_read(game):
    parts = learners_text(game)
    assert all(parts.values())
    assert grade(text for part in parts.values() for text in part) <= HIGHEST_GRADE.get(game, 6)


def test_hard_text_gets_a_high_grade():
    assert grade(["Alternating colours necessitate considerable concentration from inexperienced participants."]) > 12
