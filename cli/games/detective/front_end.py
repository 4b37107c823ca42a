"""Detective Club at the terminal."""

from dorehami.cli.games.detective.checks import require_captions, warn_of_unknown_theme
from dorehami.cli.games.detective.keyboard import Keyboard
from dorehami.cli.games.front_end import FrontEnd

FRONT_END = FrontEnd(
    Keyboard,
    check=lambda context, players, options: require_captions(options),
    warn=lambda context, players, options: warn_of_unknown_theme(context, players, options, options.theme),
)
