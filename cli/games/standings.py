"""The public scores of any game."""

from dorehami.cli.terminal.output import Terminal
from dorehami.table.runner import AnyTable


def show_standings(terminal: Terminal, table: AnyTable) -> None:
    say, standings, outcome = terminal.say, table.kit.standings(table.state, table.names), table.outcome
    terminal.heading(say("table.final-standings" if outcome else "table.standings"))
    if not standings.scores:
        terminal.tell("table.scores-hidden", rounds=len(standings.rounds))
        return
    winners = outcome.winners if outcome else ()
    seats = sorted(range(len(table.players)), key=lambda seat: (seat not in winners, -standings.scores[seat]))
    terminal.table(
        [
            [
                (table.names[seat], "good" if seat in winners else ""),
                say(f"{table.kit.name}.{standings.unit}", score=standings.scores[seat]),
                (say("table.winner") if seat in winners else "", "good"),
            ]
            for seat in seats
        ]
    )
