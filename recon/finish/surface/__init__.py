"""A closed mesh within a triangle budget, and the checks on it."""
