"""Detective Club's rules as a pure state machine. Start reading at `rules`."""
