"""What can be asked. Each question holds only what was said."""
