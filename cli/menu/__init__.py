"""The menu that `dorehami` alone opens."""
