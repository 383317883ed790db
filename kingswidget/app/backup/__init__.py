"""Downloading a backup, opening one, and bringing in work from before sites were kept apart."""

from kingswidget.app.shell.feature import Feature
from kingswidget.engine import file_kinds
from kingswidget.engine.on_demand import on_first_use

__all__ = [
    "BRING_IN",
    "FEATURE",
    "FROM_BEFORE",
    "backups",
    "bring_in",
    "download_a_backup",
    "from_before",
    "has_earlier_work",
    "open_a_backup",
]

with on_first_use(globals()):
    from kingswidget.app.backup.buttons import (
        BRING_IN,
        FROM_BEFORE,
        backups,
        bring_in,
        download_a_backup,
        from_before,
        has_earlier_work,
        open_a_backup,
        receive_backup,
    )


FEATURE = Feature(
    files={file_kinds.BACKUP: lambda parts, name, data: receive_backup(parts.nav, parts.setup, name, data)}
)
