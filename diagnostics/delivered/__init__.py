"""Reading and playing a file that was written."""
