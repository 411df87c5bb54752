"""Props as boxes, extrusions and turned shapes: the largest of each kind that the outlines have room for."""
