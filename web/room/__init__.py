"""The people, the lobby and the game in play. Start reading at `room`, then `screens`."""
