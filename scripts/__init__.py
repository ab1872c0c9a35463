"""Tools for contributors: data generation and the benchmark."""
