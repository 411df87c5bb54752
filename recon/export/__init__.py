"""An `Asset` to files: one module a format, and one table of them."""
