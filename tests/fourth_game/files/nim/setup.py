from dataclasses import dataclass

from dorehami.inputs.numbers import whole_number
from dorehami.nim.rules import Options
from dorehami.table.options import BaseSetup, Option, Switch, Value, option


@dataclass(frozen=True)
class Setup(BaseSetup[Options, None]):
    stones: int = option(4, Option([Value("--stones", "N", "The size of the pile.", whole_number)], {7: "nim.seven"}))
    real: bool = option(False, Option([Switch("--real", "Use real stones.")], {True: "nim.real"}, no_bots=[True]))

    def options(self, custom):
        return Options(self.stones)
