"""The phone table: a server on the home network, and the page that phones and the television open.

Start reading at `room/room.py`, which holds the evening, then `room/screens.py`, the one exit through which it is seen.
"""
