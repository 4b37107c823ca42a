"""Opens the menu in a window of its own, and keeps the window open if there is an error to read."""

import traceback

try:
    from dorehami.cli.main import BAD_INPUT, main

    failed = main([]) == BAD_INPUT
except Exception:
    traceback.print_exc()
    failed = True
if failed:
    input("Enter")
