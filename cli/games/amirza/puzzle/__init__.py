"""`amirza puzzle` at the terminal."""
