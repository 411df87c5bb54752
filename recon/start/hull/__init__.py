"""What the outlines of several views allow in 3D."""
