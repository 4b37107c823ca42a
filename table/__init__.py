"""What every game shares. Start reading at `game`, the protocol, then `runner`."""
