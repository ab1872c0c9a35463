"""What goes without saying: the one step that turns what was said into a battle.

`battle` has the rules, and `training` turns typed numbers into a set. `races` and `duels` apply
them to /speed and to two teams, and `pasted` finds what a calculator's line left out.
"""
