"""Skeletons, the weights that bind a mesh to one, and the clips that move it."""
