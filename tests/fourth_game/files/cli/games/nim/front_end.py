from dorehami.cli.games.front_end import FrontEnd
from dorehami.nim.rules import Take


class Keyboard:
    def __init__(self, session):
        self.session = session

    def turn(self, seat):
        self.session.submit(seat, Take(self.session.ask.number(self.session.say("nim.help-take"), 1, 2)))


FRONT_END = FrontEnd(Keyboard)
