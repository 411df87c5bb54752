"""From a signed distance field to a closed mesh within a triangle budget, and the checks on it."""
