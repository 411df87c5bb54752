"""Running the slow checks over a character's frames, and their results."""
