"""Files to a `SpriteSet`: one module a format, and one table of them."""
