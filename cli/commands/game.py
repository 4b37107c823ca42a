"""The commands that every game has: `play`, with the flags that its `Setup` declares, and `rules`."""

import inspect
from collections.abc import Callable, Collection, Mapping
from typing import Annotated, Any

import typer

from dorehami.cli.commands.flags import Bots, Players, Save, Seed, context_of
from dorehami.cli.context import Context
from dorehami.cli.games import launch
from dorehami.cli.games.registry import KITS
from dorehami.cli.games.setup import Flags
from dorehami.table.options import Flag, Switch

Preset = Callable[[Context, Flags], Mapping[str, Any]]


def game_app(game: str, about: str, play_help: str) -> typer.Typer:
    app = typer.Typer(help=about, rich_markup_mode=None)
    app.command("play", help=play_help)(play_command(game))

    @app.command("rules", help=f"How to play.\n\nExample: dorehami {game} rules")
    def rules(ctx: typer.Context) -> None:
        launch.show_rules(context_of(ctx), game)

    return app


def play_command(
    game: str, *, without: Collection[str] = (), preset: Preset = lambda context, flags: {}
) -> Callable[..., None]:
    """A command that starts a game. Typer reads flags from a signature, so one is built for it."""
    declared = [flag for option in KITS[game].setup.declared().values() for flag in option.flags]
    types = {"--players": Players, "--bots": Bots, **{flag.name: _annotation(flag) for flag in declared}}
    types = {name: kind for name, kind in types.items() if name not in without}

    def play(ctx: typer.Context, **values: Any) -> None:
        context = context_of(ctx)
        flags = {name: value for name in types if (value := values[_parameter(name)]) is not None}
        launch.play(context, game, flags, preset(context, flags), seed=values["seed"], save=values["save"])

    hints: dict[str, Any] = {_parameter(name): kind for name, kind in types.items()} | {"seed": Seed, "save": Save}
    keyword = inspect.Parameter.KEYWORD_ONLY
    parameters = [inspect.Parameter(name, keyword, default=None, annotation=kind) for name, kind in hints.items()]
    first = inspect.Parameter("ctx", keyword, annotation=typer.Context)
    vars(play)["__signature__"] = inspect.Signature([first, *parameters])
    play.__annotations__ = {"ctx": typer.Context, **hints}
    return play


def _annotation(flag: Flag) -> Any:
    if isinstance(flag, Switch):
        return Annotated[bool | None, typer.Option(flag.name, help=flag.help)]
    option = typer.Option(flag.name, metavar=flag.metavar, help=flag.help)
    return Annotated[list[str] | None, option] if flag.repeats else Annotated[str | None, option]


def _parameter(flag: str) -> str:
    return flag.removeprefix("--").replace("-", "_")
