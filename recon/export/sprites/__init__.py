"""New sprites as files. A layout is a module that turns a `Sheet` into them, and a row in `table`."""
