"""The address of a page on GitHub, Codeberg or the like: which part can be cloned, and which branch it shows."""

import re

from kingswidget.engine.errors import InputError

WHICH_REF = "cannot tell the branch from the folder in that address. Name the branch with --ref."

# A repository's path is always OWNER/NAME on these. Elsewhere it may be in a group within a group.
_FLAT = {"bitbucket.org", "codeberg.org", "git.sr.ht", "gitea.com", "gitee.com", "github.com"}
_COMMIT = re.compile(r"[0-9a-f]{40}")
_PAGE = re.compile(r"(tree|blob|commit|releases/tag|(src|commits|raw)/(branch|tag|commit))/.+|(issues|pulls?)(/\d+)?")


def repository_and_page(host: str, parts: list[str]) -> tuple[list[str], list[str]]:
    """A path's parts, cut in two: those that name the repository, and any after them, such as tree/main."""
    if host in _FLAT:
        return parts[:2], parts[2:]
    if "-" in parts:
        # GitLab marks the place.
        cut = parts.index("-")
        return parts[:cut], parts[cut + 1 :]
    match parts:
        case ["projects", project, "repos", name, *_] if host != "gitlab.com":
            # A company's own Bitbucket is cloned from another path than it is browsed at.
            return ["scm", project.lower(), f"{name}.git"], []
    for cut in range(1, len(parts)):
        if parts[cut - 1].endswith(".git") or (cut > 1 and _is_page(host, parts[cut:])):
            return parts[:cut], parts[cut:]
    return parts, []


def _is_page(host: str, parts: list[str]) -> bool:
    return host != "gitlab.com" and not parts[-1].endswith(".git") and bool(_PAGE.fullmatch("/".join(parts)))


def ref_in(page: list[str]) -> str:
    """A branch's name may have slashes, so one that a folder follows cannot be told from it."""
    match page:
        case ["src" | "commits" | "raw", "branch" | "tag" | "commit", *rest] if rest:
            return ref_in(["tree", *rest])
        case ["branch", *names] | ["releases", "tag", *names] if names:
            return "/".join(names)
        case ["tree" | "blob" | "src", ref, *_] if ref == "HEAD" or _COMMIT.fullmatch(ref):
            return ref
        case (
            ["tree" | "src" | "commit" | "commits" | "tags" | "refs", ref]
            | ["blob", ref, _]
            | ["tree", ref, "item", *_]
        ):
            return ref
        case ["tree" | "blob" | "src", _, _, *_]:
            raise InputError(WHICH_REF)
    return "HEAD"
