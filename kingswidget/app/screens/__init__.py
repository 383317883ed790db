"""Screens: the controllers behind the widgets. Each makes a scene and answers taps."""
