"""Pictures for the user to look at, and their colours."""
