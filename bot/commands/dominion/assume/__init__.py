"""What goes without saying: the Actions, the money and the choices that a player left out."""
