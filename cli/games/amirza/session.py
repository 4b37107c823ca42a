"""The type of a session of Amirza."""

from dorehami.amirza.game.actions import Action
from dorehami.amirza.game.state import Options, State
from dorehami.amirza.game.view import View
from dorehami.cli.games.session import Session

AmirzaSession = Session[State, Action, View, Options]
