"""The `dorehami` command: the quick path or Typer, and one place where every failure becomes an exit code."""

from __future__ import annotations

import errno
import gc
import os
import sys

from dorehami.cli import quick
from dorehami.cli.context import Context
from dorehami.cli.terminal.output import use_utf8
from dorehami.inputs.errors import InputError

BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: list[str] | None = None) -> int:
    if arguments is None:
        # The modules live until exit. Sparing the collector from scanning them saves a tenth of a quick `check`.
        gc.freeze()
    use_utf8()
    context = Context()
    try:
        code = _run(context, context.take_flags(_as_utf8(sys.argv[1:]) if arguments is None else arguments))
        sys.stdout.flush()
    except InputError as error:
        context.terminal.warn(context.say.error(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except EOFError:
        return 0
    except OSError as error:
        return _system_failure(context, error)
    return code


def _run(context: Context, arguments: list[str]) -> int:
    if (code := quick.run(context, arguments)) is not None:
        return code
    from dorehami.cli.app import run

    return run(context, arguments)


def _as_utf8(arguments: list[str]) -> list[str]:
    """Under an ASCII locale Python hands over Persian arguments as escaped bytes."""
    if sys.getfilesystemencoding() != "ascii":
        return arguments
    return [os.fsencode(argument).decode("utf-8", "surrogateescape") for argument in arguments]


def _system_failure(context: Context, error: OSError) -> int:
    # Python flushes once more at exit, and would print a traceback if that failed too.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    # A closed pipe is EINVAL on Windows, and a closed terminal is EIO.
    if error.filename is None and error.errno in (errno.EPIPE, errno.EINVAL, errno.EIO):
        return 0
    context.terminal.warn(context.say("cli.system-error", cause=str(error)))
    return BAD_INPUT
