"""The `kingswidget` command, with rooms dealt from seeds 7, 8 and so on, so that a twin can know their cards."""

import sys

FIRST_SEED = 7
_CODE = f"""
from itertools import count
from kingswidget.cli.command import main
from kingswidget.app.rooms import seats
seats._new_seed = count({FIRST_SEED}).__next__
main()
"""
SEEDED = [sys.executable, "-c", _CODE]
