"""The ipywidgets host: each widget carries one `Session` to a notebook or to the Voila page."""
