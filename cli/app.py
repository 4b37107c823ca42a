"""The Typer application: it gathers the commands, and turns Typer's complaints into one line of ours."""

from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, cast

import typer
from typer.core import TyperGroup

from dorehami.cli.commands import dictionaries, general, hint, host, house, lexicon, saves, words
from dorehami.cli.commands.flags import context_of
from dorehami.cli.context import Context
from dorehami.cli.games.registry import GAMES
from dorehami.cli.terminal.mode_question import UseBrowser
from dorehami.inputs.errors import InputError
from dorehami.inputs.text import plain

app = typer.Typer(
    context_settings={"help_option_names": ["--help", "-h"]},
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    epilog="--json, --plain, --lang, --rtl and --words work before or after any command. In Persian: dorehami help",
)
for module in (words, house, dictionaries, lexicon, hint, saves, host, general):
    app.add_typer(module.app)


@app.callback(invoke_without_command=True)
def root(
    ctx: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
    # Context.take_flags has taken these five already. They stand here for --help and shell completion.
    json: Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")] = False,
    no_board: Annotated[bool, typer.Option("--plain", help="Play line by line, as for a screen reader.")] = False,
    lang: Annotated[str, typer.Option(metavar="fa|en", help="The language of messages.")] = "",
    rtl: Annotated[str, typer.Option(metavar="logical|visual|words", help="How this terminal needs Persian.")] = "",
    words: Annotated[str, typer.Option(metavar="FILE", help="Add a house list for this run.")] = "",
) -> None:
    """A Persian word judge and three table games. With no command it opens a menu.

    Example: dorehami check کتاب
    """
    context = context_of(ctx)
    if version:
        general.show_version(context)
        raise typer.Exit
    if ctx.invoked_subcommand is None:
        general.open_menu(context)


def root_command(arguments: Sequence[str] = ()) -> TyperGroup:
    """The tree of commands. A game's flags come from the game, so it is loaded only if the arguments may need it."""
    root = cast(TyperGroup, typer.main.get_command(app))
    first = arguments[0] if arguments else ""
    if first not in root.commands and first != "--version":
        for game in [first] if first in GAMES else GAMES:
            root.add_command(typer.main.get_group(import_module(f"dorehami.cli.commands.{game}").app), game)
    return root


def run(context: Context, arguments: list[str]) -> int:
    try:
        code = root_command(arguments).main(arguments, "dorehami", standalone_mode=False, obj=context)
    except UseBrowser:
        return run(context, ["host", "--bind", "127.0.0.1"])
    except typer.Abort:
        return 0
    except typer.TyperException as error:
        raise _in_our_words(error) from None
    except SystemExit as leaving:
        # Typer answers a closed pipe with exit 1, which here would mean a misspelt word.
        if isinstance(leaving.__context__, BrokenPipeError):
            raise leaving.__context__ from None
        raise
    return code if isinstance(code, int) else 0


def _in_our_words(error: typer.TyperException) -> InputError:
    if isinstance(error.__context__, InputError):
        return error.__context__
    where = getattr(getattr(error, "ctx", None), "command_path", "dorehami")
    if type(error).__name__ == "NoSuchOption":
        return InputError("cli.no-such-flag", flag=plain(getattr(error, "option_name", ""))[:40], command=where)
    if type(error).__name__ == "MissingParameter" and (parameter := getattr(error, "param", None)):
        name = parameter.opts[0] if parameter.param_type_name == "option" else parameter.human_readable_name
        return InputError("cli.missing", name=name, command=where)
    cause = getattr(error, "format_message", error.__str__)()
    return InputError("cli.bad-use", cause=plain(cause)[:200], command=where)
