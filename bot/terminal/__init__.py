"""The terminal front end: one answer, or a chat."""
