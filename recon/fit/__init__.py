"""Changing a figure until its drawings are the sprites."""
