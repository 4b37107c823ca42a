"""The Typer commands, a module for each group. They read flags and call the functions that do the work."""
