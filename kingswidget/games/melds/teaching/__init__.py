"""The teaching that both meld games share. Each game puts the lessons into stages of its own."""
