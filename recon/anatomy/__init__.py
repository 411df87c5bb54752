"""The skeleton, the body plans, and the shape that carving or fitting gives."""
