"""The `kingswidget` command."""
