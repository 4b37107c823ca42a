"""The word tools' work and drawing, for the commands, the quick path, the menu and the games. It loads no Typer."""
