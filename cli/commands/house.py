"""`dorehami words`: the house list that is kept between runs."""

from typing import Annotated

import typer

from dorehami.cli.commands.flags import context_of

app = typer.Typer()
group = typer.Typer()
app.add_typer(group, name="words")

Words = Annotated[list[str], typer.Argument(metavar="WORD...")]
# So that `-word` arrives as a word, as it is written in a file.
_DASHED_WORDS = {"ignore_unknown_options": True}


@group.callback(invoke_without_command=True)
def words(ctx: typer.Context) -> None:
    """Keep your own words, bans and meanings.

    Every command and game honours this house list.

    Example: dorehami words add فسقلک
    """
    if ctx.invoked_subcommand is None:
        show(ctx)


@group.command(context_settings=_DASHED_WORDS)
def add(
    ctx: typer.Context,
    words: Words,
    ban: Annotated[bool, typer.Option("--ban", help="Ban the words. -WORD bans one too.")] = False,
    meaning: Annotated[str, typer.Option("--meaning", metavar="TEXT", help="What lookup shows for it.")] = "",
) -> None:
    """Allow words, or ban them.

    Example: dorehami words add فسقلک --meaning "خیلی کوچک"
    """
    from dorehami.cli.words.house import add_words

    add_words(context_of(ctx), words, ban=ban, meaning=meaning)


@group.command(context_settings=_DASHED_WORDS)
def remove(ctx: typer.Context, words: Words) -> None:
    """Take allowed or banned words off the list.

    Example: dorehami words remove فسقلک
    """
    from dorehami.cli.words.house import remove_words

    remove_words(context_of(ctx), words)


@group.command("import")
def import_(ctx: typer.Context, files: Annotated[list[str], typer.Argument(metavar="FILE...")]) -> None:
    """Merge word lists or dictionaries into the list.

    A file has a word a line. -word bans one, and a tab may be followed by its meaning.

    Example: dorehami words import family.txt
    """
    from dorehami.cli.words.house import import_words

    import_words(context_of(ctx), files)


@group.command("list")
def show(ctx: typer.Context) -> None:
    """Show the list, or save it for another computer.

    Example: dorehami words list > family.txt
    """
    from dorehami.cli.words.house import list_words

    list_words(context_of(ctx))
