"""An address copied from any page of a repository gives a link that Binder can clone."""

from urllib.parse import unquote

import pytest

from kingswidget.cli.binder import BINDER, launch_link

COMMIT = "0123456789abcdef0123456789abcdef01234567"


@pytest.mark.parametrize(
    ("repository", "page", "ref"),
    [
        ("codeberg.org/ada/cards", "/src/branch/main", "main"),
        ("codeberg.org/ada/cards", "/src/tag/v1.0/", "v1.0"),
        ("codeberg.org/ada/cards", f"/src/commit/{COMMIT}/docs/hosting.md", COMMIT),
        ("codeberg.org/ada/cards", "/commits/branch/main", "main"),
        ("codeberg.org/ada/cards", "/releases/tag/v1.0", "v1.0"),
        ("codeberg.org/ada/cards", "/activity", "HEAD"),
        ("codeberg.org/src/src", "/src/branch/src", "src"),
        ("bitbucket.org/ada/cards", "/src/main/", "main"),
        ("bitbucket.org/ada/cards", "/src", "HEAD"),
        ("bitbucket.org/ada/cards", f"/src/{COMMIT}/docs/?at=main", COMMIT),
        ("bitbucket.org/ada/cards", "/branch/class/3", "class/3"),
        ("git.sr.ht/~ada/cards", "/tree/main/item/docs", "main"),
        ("git.sr.ht/~ada/cards", "/tree", "HEAD"),
        ("git.school.example/ada/cards", "/src/branch/main", "main"),
        ("git.school.example/gitea/ada/cards", "/issues/3", "HEAD"),
        ("git.school.example/ada/cards", "/blob/main/README.md", "main"),
        ("git.school.example/maths/ada/cards", "/-/tree/main?ref_type=heads", "main"),
        ("git.school.example/cards.git", "/tree/", "HEAD"),
        ("git.school.example/maths/ada/src/cards", "", "HEAD"),
        ("git.school.example/maths/ada/tree/cards.git", "", "HEAD"),
    ],
)
def test_the_page_is_cut_off_and_gives_the_branch(repository, page, ref):
    provider, *rest = launch_link(f"https://{repository}{page}").removeprefix(f"{BINDER}/").split("?")[0].split("/")
    assert (provider, *map(unquote, rest)) == ("git", f"https://{repository}", ref)


def test_a_company_bitbucket_is_cloned_from_its_other_path():
    link = launch_link("https://git.school.example/projects/MATHS/repos/cards/browse")
    assert "/git/https://git.school.example/scm/maths/cards.git/HEAD?" in unquote(link)


@pytest.mark.parametrize(
    "address", ["codeberg.org/ada/cards/src/branch/main/docs", "bitbucket.org/ada/cards/src/main/docs"]
)
def test_a_branch_that_a_folder_follows_must_be_named(address):
    with pytest.raises(ValueError, match="--ref"):
        launch_link(address)
    assert "%2Fada%2Fcards/main?" in launch_link(address, ref="main")
