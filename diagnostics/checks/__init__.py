"""The checks on a delivered file: one module each, and one table of them."""
