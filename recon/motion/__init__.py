"""One skinned mesh, and its pose in every frame, from the frames' own shapes."""
