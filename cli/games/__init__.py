"""Each game at one keyboard. `session` is the loop that they share."""
