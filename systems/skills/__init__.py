"""The skill language: finding a holder's skills, testing conditions, and firing triggers."""
