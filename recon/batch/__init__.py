"""Building many characters at once: finding them, splitting them into tasks, and running and caching those."""
