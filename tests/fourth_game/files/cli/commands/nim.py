from dorehami.cli.commands.game import game_app

app = game_app("nim", "Nim: take the last stone.", "Play a game.\n\nExample: dorehami nim play")
