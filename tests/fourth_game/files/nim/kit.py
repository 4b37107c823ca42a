from dorehami.nim import rules
from dorehami.nim.setup import Setup
from dorehami.table.game import Kit, Line, Standings

KIT = Kit(
    name="nim",
    rules=rules,
    options=rules.Options,
    setup=Setup,
    actions={"take": rules.Take},
    seats=range(2, 5),
    levels=("normal",),
    dealer=None,  # Nothing is left to chance.
    bot=lambda level, view, lexicon, random: rules.Take(1),
    narrate=lambda event, names, say: [Line(say("nim.took", name=names[event.facts["seat"]], **event.facts))],
    standings=lambda state, names: Standings(() if state.stones else rules.outcome(state).scores, ()),
)
