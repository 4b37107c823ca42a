"""`lexicon`: checks the dictionary, rebuilds the data, and shows what it holds."""

from pathlib import Path

from dorehami import data
from dorehami.cli.context import Context
from dorehami.inputs.files import MEGABYTE
from dorehami.lexicon import Lexicon
from dorehami.lexicon.build import Info, build, info, problems, pronunciations, stored
from dorehami.lexicon.dictionary import checker, entries


def show_info(context: Context) -> None:
    _show(context, info())


def check_dictionary(context: Context) -> int:
    """List the faulty rows, and the words of meanings that `check` refuses. Only the former give exit 1."""
    written, terminal = Path(data.path()), context.terminal
    found = problems(written)
    refused = checker.refused_words(entries.read(written / "dictionary"), Lexicon().__contains__)
    listed = [(row, kind, row.word) for row, kind in found]
    for row, kind, word in listed + [(rows[0], "refused", word) for word, rows in refused.items()]:
        if context.json:
            terminal.json({"file": row.file, "line": row.line, "word": word, "problem": kind})
        else:
            problem = context.say(f"build.problem-{kind}")
            terminal.tell("build.problem", file=row.file, line=row.line, word=word, problem=problem)
    if not context.json:
        terminal.tell("build.checked", "bad" if found else "good", faulty=len(found), refused=len(refused))
    return int(bool(found))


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
        names = stored("name", folder=root / "lexicon")
        pronunciations.build_metre(Lexicon(_folder=str(root / "lexicon")), names, root / "metre")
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
