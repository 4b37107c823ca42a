"""What is remembered from one game to the next: the record, and the last names and choices."""
