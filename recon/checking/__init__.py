"""Playing a finished file against its sprites. Every build does, and delivers only what passes."""
