"""One view to a signed distance field, by fitting a body of round cones to the picture."""
