"""Layers as meshes of their own, on the skeleton of the bare figure."""
