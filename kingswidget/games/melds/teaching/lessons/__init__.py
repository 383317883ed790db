"""The lessons that every meld game can use. Every lesson keeps its id under all house rules."""
