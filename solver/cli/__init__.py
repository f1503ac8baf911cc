"""The `solver` command."""

import gc
import os
import sys
from collections.abc import Sequence

from solver.cli.arguments import parse
from solver.errors import InputError

_INTERRUPTED = 130


def main(arguments: Sequence[str], *, has_own_process: bool = False) -> int:
    """The exit status: 0 done, 1 an answer is not right, 2 unusable input."""
    try:
        parsed = parse(arguments)
        parsed.has_own_process = has_own_process
        from solver.cli import commands

        status: int = getattr(commands, parsed.command)(parsed)
        sys.stdout.flush()
    except InputError as fault:
        print(f"solver: {fault}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("solver: stopped.", file=sys.stderr)
        return _INTERRUPTED
    except BrokenPipeError:  # as from `| head`
        return 0
    return status


def run() -> None:
    """One job in a process of its own, which need not collect its garbage."""
    gc.disable()
    # pint and openpyxl load these if they are installed, which takes longer than a whole solution.
    sys.modules.update(dict.fromkeys(("numpy", "scipy")))  # type: ignore[arg-type]
    status = main(sys.argv[1:], has_own_process=True)
    if typesetting := sys.modules.get("solver.render.typesetting"):
        typesetting.close_press()
    sys.stderr.flush()
    os._exit(status)
