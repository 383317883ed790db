"""What the Canasta family shares: one position, one kind of move, and one set of checks.

Each game turns its house rules into `Settings`, and the code here reads nothing else of them.
"""
