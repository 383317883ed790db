"""A game of your own: `CardGame`, and the adapter that makes a `Definition` of any class that extends it."""
