"""The rules that surround a fight, whichever core plays it: who is fought, and what it is worth."""
