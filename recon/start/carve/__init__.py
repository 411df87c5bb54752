"""Several views to a signed distance field."""
