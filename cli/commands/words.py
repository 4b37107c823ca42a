"""The word tools as commands. Their work is in cli/words/, which is imported only when one runs."""

from typing import Annotated

import typer

from dorehami.cli.commands.flags import AllowInflected, AllowNames, context_of
from dorehami.inputs.errors import InputError
from dorehami.inputs.numbers import whole_number

app = typer.Typer()

Words = Annotated[
    list[str] | None, typer.Argument(metavar="[WORD]...", help="With none, it asks for one after another.")
]


@app.command()
def check(
    ctx: typer.Context,
    words: Words = None,
    tiles: Annotated[str | None, typer.Option("--tiles", metavar="RACK", help="Name any tile the rack lacks.")] = None,
    file: Annotated[
        str | None, typer.Option("--file", metavar="FILE", help="A text, .docx, .odt or .xlsx; - is a pipe.")
    ] = None,
    fix: Annotated[
        str | None, typer.Option("--fix", metavar="OUT", help="With --file: write a corrected copy.")
    ] = None,
    as_list: Annotated[bool, typer.Option("--list", help="With --file: each faulty word once, and no more.")] = False,
    allow_names: AllowNames = False,
    allow_inflected: AllowInflected = False,
    allow_spoken: Annotated[bool, typer.Option("--allow-spoken", help="Spoken forms are no faults.")] = False,
) -> int:
    """Judge words, or find the spelling faults in a text.

    Exit 0 if all are spelt right, and 1 if one is not.

    Example: dorehami check کتاب اسمان
    """
    from dorehami.cli.words.check import ask_words, show_rulings

    context = context_of(ctx)
    if file is not None:
        from dorehami.cli.words.texts import check_text

        if words or tiles is not None:
            raise InputError("words.words-or-file" if words else "words.tiles-need-words")
        if as_list and context.json:
            raise InputError("words.list-has-no-json")
        if fix is not None:
            from dorehami.cli.words.fixing import fix_text

            return fix_text(context, file, fix, as_list=as_list, allow_spoken=allow_spoken)
        return check_text(context, file, as_list=as_list, allow_spoken=allow_spoken)
    if as_list or fix is not None:
        raise InputError("words.list-needs-file" if as_list else "words.fix-needs-file")
    allowed = {"allow_names": allow_names, "allow_inflected": allow_inflected, "allow_spoken": allow_spoken}
    if not words:
        return ask_words(context, rack=tiles, **allowed)
    return show_rulings(context, words, rack=tiles, hint_flags=True, **allowed)


@app.command()
def lookup(
    ctx: typer.Context,
    words: Words = None,
    allow_names: AllowNames = False,
    allow_inflected: AllowInflected = False,
    verbose: Annotated[bool, typer.Option("--verbose", help="Also its tiles, frequency and sources.")] = False,
) -> int:
    """Show what a word means, and how it is built.

    The meanings are model-written. A link to an online dictionary is printed, never opened.

    Example: dorehami lookup کشتی
    """
    from dorehami.cli.words.lookup import ask_lookups, look_up

    flags = {"allow_names": allow_names, "allow_inflected": allow_inflected, "verbose": verbose}
    return look_up(context_of(ctx), words, **flags) if words else ask_lookups(context_of(ctx), **flags)


@app.command()
def find(
    ctx: typer.Context,
    letters: Annotated[
        list[str] | None, typer.Argument(metavar="[LETTERS]", help="The tiles; ? is a blank. With none, it asks.")
    ] = None,
    length: Annotated[
        int | None, typer.Option("--length", parser=whole_number, metavar="N", help="Exactly N tiles.")
    ] = None,
    shortest: Annotated[
        int | None, typer.Option("--min", parser=whole_number, metavar="N", help="At least N tiles.")
    ] = None,
    longest: Annotated[
        int | None, typer.Option("--max", parser=whole_number, metavar="N", help="At most N tiles.")
    ] = None,
    pattern: Annotated[
        str | None, typer.Option("--pattern", metavar="PATTERN", help="Known places, with ? for the others: ک??ب")
    ] = None,
    allow_names: AllowNames = False,
    allow_inflected: AllowInflected = False,
    everything: Annotated[bool, typer.Option("--all", help="Also names, inflected forms and rare words.")] = False,
    allow_offensive: Annotated[bool, typer.Option("--allow-offensive", help="Also words that may offend.")] = False,
    common: Annotated[bool, typer.Option("--common", help="Only words that most players know.")] = False,
) -> int:
    """List the playable words that some tiles make.

    Example: dorehami find کتابر --min 3
    """
    from dorehami.cli.words.find import Search, ask_racks, find_words

    search = Search(
        length=length,
        shortest=shortest,
        longest=longest,
        pattern=pattern,
        allow_names=allow_names,
        allow_inflected=allow_inflected,
        allow_offensive=allow_offensive,
        everything=everything,
        common=common,
    )
    return find_words(context_of(ctx), " ".join(letters), search) if letters else ask_racks(context_of(ctx), search)


@app.command()
def rhyme(
    ctx: typer.Context,
    words: Words = None,
    limit: Annotated[int, typer.Option("--limit", parser=whole_number, metavar="N", help="How many matches.")] = 10,
) -> int:
    """List common words with the same metre.

    Example: dorehami rhyme کتاب
    """
    from dorehami.cli.words.rhyme import ask_rhymes, show_rhymes

    return show_rhymes(context_of(ctx), words, limit) if words else ask_rhymes(context_of(ctx), limit)
