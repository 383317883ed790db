"""Simulations, their statistics and their plots. Nothing is imported here, so that `luck` loads without the rest."""
