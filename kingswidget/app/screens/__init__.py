"""Screens. Each makes a scene from what `state` holds, and its controls change that."""
