"""The lessons that both meld games can use. Every lesson keeps its id under all house rules."""
