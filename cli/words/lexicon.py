"""`lexicon`: rebuilds the data, and shows what it holds."""

from pathlib import Path

from dorehami import data
from dorehami.cli.context import Context
from dorehami.inputs.files import MEGABYTE
from dorehami.lexicon import Lexicon
from dorehami.lexicon.build import Info, build, info, pronunciations, stored


def show_info(context: Context) -> None:
    _show(context, info())


def rebuild(context: Context, out: Path | None, sources: Path | None, *, keep_metre: bool = False) -> None:
    """Build the words and then their pronunciations, in `out` or over the shipped data."""

    def announce(step: str) -> None:
        context.terminal.tell(f"words.step-{step}", "dim")

    root = out or Path(data.path())
    if not keep_metre:
        pronunciations.require_espeak()
    built = build(root / "lexicon", sources=sources, progress=announce)
    if not keep_metre:
        announce("pronounce")
        words = stored("word", "name", folder=root / "lexicon")
        pronunciations.build_metre(Lexicon(_folder=str(root / "lexicon")), words, root / "metre")
    context.reload_lexicon()
    _show(context, built)


def _show(context: Context, about: Info) -> None:
    say, terminal = context.say, context.terminal
    counts = {"headwords": about.headwords, "inflected": about.inflected, "names": about.names, "rare": about.rare}
    sources = [{"name": source.name, "version": source.version, "licence": source.licence} for source in about.sources]
    if context.json:
        terminal.json({**counts, "bytes": about.size, "licence": about.licence, "sources": sources})
        return
    terminal.table([[say(f"words.info-{name}"), say.value(count)] for name, count in counts.items()])
    terminal.tell("words.info-size", size=about.size / MEGABYTE, licence=about.licence)
    terminal.heading(say("words.about-sources"))
    terminal.table([list(source.values()) for source in sources])
    terminal.tell("words.info-credits", "dim", notice=data.path("NOTICE"))
