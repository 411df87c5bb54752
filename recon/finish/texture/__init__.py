"""Painting a mesh with the artwork of the directions that see it."""
