"""Tools for a table with the real box: hint answers, the solver, reviews and the box editor."""
