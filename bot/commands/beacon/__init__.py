"""The Minecraft beacon commands.

A question is made of parts in any order: effects, sizes, amounts, places, cues and small talk.
`interpret/rules.py` has the table that says which parts make which question.

Words about the rules, such as `sky` or `mobs`, are no part of that grammar. A text with one is left
to the keywords, which look for it in facts.toml.

Glossary:
    tier        how many layers are under a beacon, from 1 to 4
    level       the strength of an effect, I or II; players use this word for tiers too
    piece       an ingot or a gem; nine make a block
    build       one pyramid with its beacons; over an area, it is repeated
    budget      the metal that the player has
    cue         words that say what is asked, such as `how many` or `enough`
    sign        a role or a cue that a sentence has, by which a row of that table is chosen
    small talk  words that are skipped, since the question is the same without them
    figure      what a question asks for, such as ingots or the base's size; the reply opens with it
"""
