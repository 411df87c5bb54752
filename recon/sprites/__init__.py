"""A character's pictures by layer, clip, frame and direction, however they were stored."""
