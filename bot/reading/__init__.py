"""Forgiving reading of what players type, shared by every command."""
