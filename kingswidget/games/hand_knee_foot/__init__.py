"""Hand, Knee, and Foot, also called Triple Play."""
