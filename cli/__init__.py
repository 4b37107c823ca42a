"""The command line: commands, prompts and terminal drawing. Start reading at `main`."""
