"""Amirza at one keyboard, and the tools for a table with the real box."""
