"""The bots. Start reading at `moves`."""
