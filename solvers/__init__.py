"""Game rules as plain functions: synchronous, typed and free of Discord."""
