"""A page on GitHub or GitLab, or a clone address elsewhere, gives a link that Binder can launch."""

from urllib.parse import unquote

import pytest

from kingswidget.cli.binder import BINDER, launch_link

COMMIT = "0123456789abcdef0123456789abcdef01234567"


@pytest.mark.parametrize(
    ("address", "launched"),
    [
        ("github.com/ada/cards/issues/3", "gh/ada/cards/HEAD"),
        ("github.com/ada/cards/blob/main/README.md", "gh/ada/cards/main"),
        ("github.com/ada/cards/releases/tag/v1.0", "gh/ada/cards/v1.0"),
        (f"github.com/ada/cards/tree/{COMMIT}/docs", f"gh/ada/cards/{COMMIT}"),
        ("gitlab.com/maths/ada/cards", "gl/maths/ada/cards/HEAD"),
        ("gitlab.com/maths/ada/cards/-/tags/v1.0?ref_type=tags", "gl/maths/ada/cards/v1.0"),
        ("git.sr.ht/~ada/cards", "git/https://git.sr.ht/~ada/cards/HEAD"),
        ("git.school.example/maths/tree/cards.git", "git/https://git.school.example/maths/tree/cards.git/HEAD"),
    ],
)
def test_an_address_gives_its_repository_and_branch(address, launched):
    assert unquote(launch_link(address)).partition("?")[0] == f"{BINDER}/{launched}"


@pytest.mark.parametrize(
    "address", ["codeberg.org/ada/cards/src/branch/main", "git.school.example/maths/ada/cards/-/tree/main"]
)
def test_a_page_on_another_forge_is_refused_with_what_to_give_instead(address):
    with pytest.raises(ValueError, match=r"the address that git clone takes.*--ref"):
        launch_link(address, ref="main")


def test_a_branch_that_a_folder_follows_must_be_named():
    with pytest.raises(ValueError, match="--ref"):
        launch_link("github.com/ada/cards/tree/main/docs")
    assert "/gh/ada/cards/main?" in launch_link("github.com/ada/cards/tree/main/docs", ref="main")
