"""From a fitted solid to what an engine wants: a sound mesh, its atlas and its rig."""
