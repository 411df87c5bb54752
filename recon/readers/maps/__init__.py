"""Maps and tilesets. Each format is a module that gives a `TileMap`."""
