"""The mybinder.org launch link for a copy of this repository, and its QR code. Nothing here uses the network."""

import re
from io import BytesIO
from pathlib import Path
from urllib.parse import SplitResult, quote, unquote, urlsplit

from kingswidget.app.shell.public_address import BINDER_PAGE
from kingswidget.engine.errors import InputError, one_of, shown
from kingswidget.engine.files import write_file

BINDER = "https://mybinder.org/v2"
QR_KINDS = (".png", ".svg", ".pdf")
_PROVIDERS = {"github.com": "gh", "gitlab.com": "gl"}
_COMMIT = re.compile(r"[0-9a-f]{40}")
_SCP_STYLE = re.compile(r"^git@([^:/@]+):/?")

# No refusal repeats the address, since it may hold a secret.
NOT_A_REPOSITORY = "that is not a repository's address. Copy it from your browser: https://github.com/NAME/REPOSITORY"
CREDENTIALS = "that address holds a user name, password or token, which the link would give away. Take it out."
WHICH_REF = "cannot tell the branch from the folder in that address. Name the branch with --ref."
NOT_TO_CLONE = (
    "that may be a page within a repository. Except on github.com and gitlab.com, give the address that git clone "
    "takes, such as https://example.org/NAME/REPOSITORY.git, and name any branch with --ref."
)
SSH_ONLY = "Binder cannot fetch over SSH. Give the repository's https:// address."


def launch_link(repository: str, query: str = "", ref: str | None = None) -> str:
    """Return the launch link. `query` is the page's own query string, which is encoded as one value within Binder's."""
    address = _split(repository)
    host = (address.hostname or "").removeprefix("www.")
    provider = _PROVIDERS.get(host, "git")
    parts, page = _repository_and_page(provider, [unquote(part) for part in address.path.split("/") if part])
    if len(parts) < (1 if provider == "git" else 2):
        raise InputError(NOT_A_REPOSITORY)

    path = "/".join(parts)
    if provider != "git":
        spec = quote(path.removesuffix(".git"), safe="/" if provider == "gh" else "")
    elif address.scheme == "ssh":
        raise InputError(SSH_ONLY)
    else:
        spec = quote(f"{address.scheme}://{address.netloc}/{quote(path, safe='/~')}", safe="")
    ref = _ref_in(page) if ref is None else ref.strip()
    if not re.fullmatch(r"[^\s~^:?*\[\\]+", ref):
        raise InputError(f"{shown(ref)} cannot name a branch, tag or commit. Check --ref.")
    return f"{BINDER}/{provider}/{spec}/{quote(ref, safe='')}?urlpath={quote(BINDER_PAGE + query, safe='')}"


def _repository_and_page(provider: str, parts: list[str]) -> tuple[list[str], list[str]]:
    """Cut a path into the parts that name the repository and those that name a page of it, such as tree/main."""
    if provider == "gh":
        return parts[:2], parts[2:]
    if provider == "gl" and "-" in parts:
        return parts[: parts.index("-")], parts[parts.index("-") + 1 :]
    if provider == "git" and len(parts) > 2 and not parts[-1].endswith(".git"):
        raise InputError(NOT_TO_CLONE)
    return parts, []


def _ref_in(page: list[str]) -> str:
    """Return the branch, tag or commit that a page shows. A branch's name may have slashes, as a folder's path has."""
    match page:
        case ["releases", "tag", *names] if names:
            return "/".join(names)
        case ["tree" | "blob", ref, *_] if ref == "HEAD" or _COMMIT.fullmatch(ref):
            return ref
        case ["tree" | "commit" | "commits" | "tags", ref] | ["blob", ref, _]:
            return ref
        case ["tree" | "blob", _, _, *_]:
            raise InputError(WHICH_REF)
    return "HEAD"


def _split(repository: str) -> SplitResult:
    text = _SCP_STYLE.sub(r"ssh://git@\1/", repository.strip().strip("<>"))
    try:
        address = urlsplit(text if "://" in text else f"https://{text}")
    except ValueError:
        raise InputError(NOT_A_REPOSITORY) from None
    user, at, _ = address.netloc.rpartition("@")
    if at and (address.scheme, user) != ("ssh", "git"):
        raise InputError(CREDENTIALS)
    named_host = re.fullmatch(r"[\w-]+(\.[\w-]+)+", address.hostname or "")
    if address.scheme not in ("https", "http", "git", "ssh") or not named_host or re.search(r"\s", text):
        raise InputError(NOT_A_REPOSITORY)
    return address


def write_qr_code(link: str, path: Path) -> None:
    import segno

    kind = one_of("the ending of the QR code's file", path.suffix, QR_KINDS)
    try:
        code = segno.make_qr(link)
    except segno.DataOverflowError:
        raise InputError("the link is too long for a QR code. Leave out --qr, and send the link itself.") from None
    picture = BytesIO()
    # A transparent background would not scan on a dark page.
    code.save(picture, kind=kind[1:], scale=8, light="white")
    write_file(path, picture.getvalue())
