"""Rules Lawyer on Discord and in the terminal. Programs should import `solvers` instead."""
