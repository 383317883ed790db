"""Games from outside kingswidget. Crazy Eights has an entry point, and Go Fish has to be registered."""
