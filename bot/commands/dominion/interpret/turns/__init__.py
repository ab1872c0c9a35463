"""What /dominion makes of a text. /hand shares the first steps.

1. `text.py` cuts it into the cards that it names and the other words.
2. `purposes.py` finds why each card is named: it is played, bought, held, wanted and so on.
3. `start.py` makes what the turn starts from, and `plays.py` the chain.
4. `claims.py` makes the claims from the words that are left.
5. `rule_questions.py` and `answerable.py` turn down what a played turn would not answer.

`question.py` runs them in that order.
"""
