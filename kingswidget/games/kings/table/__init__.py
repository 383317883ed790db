"""Kings in the Corner on the table, in the lesson maker and on paper."""
