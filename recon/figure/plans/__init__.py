"""Body plans as data, one to a file."""
