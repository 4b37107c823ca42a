"""Poison Party at one keyboard."""
