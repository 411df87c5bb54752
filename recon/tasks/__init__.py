"""Running pure functions here, in a pool or on a cluster, and caching them. Nothing here knows of sprites."""
