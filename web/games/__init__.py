"""What the phone table needs to know about each game."""
