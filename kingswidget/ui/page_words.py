"""What the front end says by itself, by the names that its JavaScript uses. None has any parts."""

from collections.abc import Mapping

from kingswidget.ui import labels
from kingswidget.words import Language, Message, msg, sentences

_ENDED = msg("This Binder is not answering, and has most likely ended.")


EARLY: Mapping[str, Message] = {
    "too_old": msg(
        "This browser is too old for the card table. Update it, or use a newer device. "
        "You need at least iOS 16, Safari 16, Chrome 108 or Firefox 121."
    ),
    "shuffling": msg("Shuffling the cards…"),
    "gave_up": msg("The table did not open. Wait a minute, and then reload this page."),
    "trying": msg("The game is not answering. This page keeps trying, and will carry on by itself."),
    "too_large": msg("That was more than the server takes at once, which is 20 MB. Reload to carry on."),
    "too_fast": msg("This page sent the server more than it takes from one visitor. Reload to carry on."),
    "too_long": msg("This page sent the server a longer message than it takes. Reload to carry on."),
    "full": msg("The server has as many visitors as it can take. This page will keep trying."),
    "failed_download": msg("The card table did not finish downloading. Check your connection, and try again."),
    "failed_start": msg("The card table could not start. Close some other tabs, and try again."),
    "failed_file": msg("This site cannot be opened as a file. Put its folder on a web server, and open it from there."),
    "failed_locked": msg(
        "This browser has WebAssembly switched off, as Lockdown Mode does. Allow this site, or use another browser."
    ),
}
"""What a page may need with no Python. Every page has these in every language, from web/early_words.json."""

LATER = {
    "silent_page": msg("The game is not answering. Wait a little, or reload to carry on."),
    "silent_notebook": msg("Python is not answering. It may be busy, or it has stopped."),
    "ended": _ENDED,
    "ended_with_work": sentences(
        _ENDED, msg('Download a backup first. Then start again, and choose "{button}".', button=labels.OPEN_A_FILE)
    ),
    "ended_in_notebook": sentences(
        _ENDED, msg("Download this notebook first: it holds your work. Then start again, and upload it.")
    ),
    "get_notebook": msg("Download this notebook"),
    "get_backup": msg("Download a backup"),
    "ok": msg("OK"),
    "reload": msg("Reload"),
    "start_again": msg("Start again"),
    "working": msg("Working on it…"),
    "tap_again": msg("Tap again"),
    "not_made": msg("The file could not be made. Check your connection, then reload this page and try again."),
    "printout": msg("Printout"),
    "copy": msg("Copy link"),
    "copied": msg("Copied"),
    "copy_by_hand": msg("Copy it by hand"),
    "send": msg("Send with an app"),
    "read_aloud": msg("Read aloud"),
    "no_voice": msg("This device has no English voice of its own to read with.", "name the reader's language"),
    "fits": msg("It fits here"),
    "scores": msg("Scores"),
    "players": msg("Players"),
    "story": msg("What happened"),
    "hand": msg("Hand", "the cards that a player holds"),
    "piles": msg("Piles"),
    "places": msg("Places", "where cards lie"),
    "stock": msg("Stock"),
    "pile": msg("Pile", "the discard pile"),
    "tray": msg("Tray"),
    "new_meld": msg("New meld", "on a card: two lines of six letters"),
    # A screen reader says these four in place of a star or a tick.
    "winner": msg("Winner", "of any gender"),
    "finished": msg("Finished", "beside a tick"),
    "done": msg("Done", "beside a tick"),
    "made": msg("Made", "beside a tick"),
}
"""What a page needs with a scene. The front end comes with the English, and a session sends any other language."""


def page_words(language: Language) -> dict[str, str]:
    return {name: language.say(words) for name, words in LATER.items()}
