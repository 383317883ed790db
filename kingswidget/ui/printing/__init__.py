"""Pages to print, each a whole HTML document. The type is large, and nothing rests on colour."""
