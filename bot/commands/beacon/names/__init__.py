"""What the effects and the colours are called, by players and in replies."""
