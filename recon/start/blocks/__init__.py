"""A building as an assembly of blocks, fitted to its outlines and to the patterns that its views share."""
