"""What a site's page says around the table, by the names that page.html and the JavaScript use."""

from kingswidget.ui import labels
from kingswidget.ui.page_words import EARLY
from kingswidget.words import Language, msg

SHORT_NAME = msg("Card table", "under the installed site's icon, so at most 12 letters")
TO_THE_TABLE, MORE = msg("Go to the card table"), msg("More on this site")
NEEDS_JAVASCRIPT = msg("The card table needs JavaScript. Switch it on, and reload this page.")

_AROUND = {
    "title": labels.LEARN_A_CARD_GAME,
    "description": msg("A card table that explains every rule as you play."),
    "fetching": msg("Fetching the cards…"),
    "fetching_more": msg("Fetching this part of the card table…"),
    "shuffling": EARLY["shuffling"],
    "progress": msg("Getting ready"),
    "waiting": msg("Getting ready…"),
    "again": msg("Try again", "after a failed download"),
}


def site_words(language: Language) -> dict[str, str]:
    return {name: language.say(words) for name, words in _AROUND.items()}
