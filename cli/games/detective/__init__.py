"""Detective Club at one keyboard."""
