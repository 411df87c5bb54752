"""The only place that says which stage runs after which."""
