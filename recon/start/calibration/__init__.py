"""Finding the cameras of several views from their outlines alone."""
