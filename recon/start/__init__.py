"""Where a fit starts: cameras, hulls, networks and primitives."""
