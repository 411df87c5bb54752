"""Telling the body from its painted ground shadow. Source pixels are only ever read."""
