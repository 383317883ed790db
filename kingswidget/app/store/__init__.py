"""All that a visitor enters, and how it is kept in their browser. Screens show these things, and own none."""
