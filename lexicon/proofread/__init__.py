"""Finds the spelling faults in a text. Start at faults.py."""
