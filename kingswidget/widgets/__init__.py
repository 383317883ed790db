"""The widgets. Plain Python screens hold the state, and one front end draws their scenes and reports taps."""
