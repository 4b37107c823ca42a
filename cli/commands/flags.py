"""Flags that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

from dorehami.cli.context import Context
from dorehami.inputs.numbers import whole_number


def context_of(ctx: typer.Context) -> Context:
    context: Context = ctx.obj
    return context


AllowNames = Annotated[bool, typer.Option("--allow-names", help="Count proper names as playable.")]
AllowInflected = Annotated[bool, typer.Option("--allow-inflected", help="Count inflected forms as playable.")]
Players = Annotated[str | None, typer.Option("--players", metavar="NAME,NAME", help="The people, in seating order.")]
Bots = Annotated[int | None, typer.Option("--bots", parser=whole_number, metavar="N", help="How many bots join.")]
Seed = Annotated[int | None, typer.Option("--seed", parser=whole_number, metavar="N", help="Repeat the same deal.")]
Save = Annotated[Path | None, typer.Option("--save", metavar="FILE", help="Save here, not in your data folder.")]
BoxFile = Annotated[Path | None, typer.Option("--box", metavar="FILE", help="A real box's names and prices.")]
