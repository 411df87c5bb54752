"""Grid sheets that come with no description: their cells, and what each cell shows."""
