"""Many characters at once: folder trees, scenes, and the files that they become."""
