"""The phone table: a server on the home network, and the page that phones and the television open.

Start reading at `room.py`, which holds the evening, then `screens.py`, the one exit through which it is seen.
"""
