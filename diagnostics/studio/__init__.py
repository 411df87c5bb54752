"""The page in which a model is corrected and rebuilt, and the server behind it."""
