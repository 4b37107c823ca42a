"""The type of a session of Amirza."""

from dorehami.amirza.game.actions import Action
from dorehami.amirza.game.options import Options
from dorehami.amirza.game.state import State
from dorehami.amirza.game.view import View
from dorehami.cli.games.session import Session

AmirzaSession = Session[State, Action, View, Options]
