"""How many people and screens a room takes. docs/phone-table.md states the same figures."""

PEOPLE = 40
SCREENS_A_PERSON = 3
# Screens that nobody has joined from are counted apart, so that they can never crowd a player out.
SHARED_SCREENS = 48
