"""The meld games on the table, in the lesson maker and on paper."""
