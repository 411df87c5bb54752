"""Files and arrays to a SpriteSet; one reader a format."""
