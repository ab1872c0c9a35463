"""Fills in what goes without saying."""
