"""The terms of the loss, one to a file."""
