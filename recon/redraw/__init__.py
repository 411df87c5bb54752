"""New sprites, drawn from a model so that they sit beside the old ones."""
