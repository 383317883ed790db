"""What the games with books and a foot share: house rules, clauses of the rule book, and lessons."""
