"""Options: what they are, how their values are read, and the TOML file that can hold them."""
