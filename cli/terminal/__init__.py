"""The terminal: the one output function, and prompts."""
