"""Dominion's Throne Room and King's Court chains, and the best order for a hand.

>>> play_letters("3N2BC").letters
'NNNBBC'
>>> play_turn([cards()["King's Court"], cards()["Bridge"]]).sums.coins
3
"""

from solvers.dominion.card import cards
from solvers.dominion.hand import plan_hand
from solvers.dominion.scoring import Goal
from solvers.dominion.turn import play_letters, play_turn

__all__ = ["Goal", "cards", "plan_hand", "play_letters", "play_turn"]
