"""Measures the real process beside a bare echo bot: `make bench`. Needs Linux."""
