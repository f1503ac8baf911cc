"""Loading WeasyPrint on a second core, while the first loads SymPy and solves the problem."""

import os
import sys
from collections.abc import Callable

# A first page, however small, loads the system's fonts and the rest of WeasyPrint.
_WARM_UP = (
    "<title>.</title><table><tr><td><svg viewBox='0 0 1 1'><title>.</title><text>1</text></svg></table>"
)


def typesetter() -> Callable[[str], bytes] | None:
    """A function that typesets one document in a child process. It gives nothing if the child fails."""
    if sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2:
        return None  # elsewhere a fork is not safe, or gains nothing
    (html_out, html_in), (pdf_out, pdf_in) = os.pipe(), os.pipe()
    if not (child := os.fork()):
        os.close(html_in)
        _serve(html_out, pdf_in)
    os.close(html_out)
    os.close(pdf_in)

    def typeset(html: str) -> bytes:
        try:
            with open(html_in, "wb") as to_child:
                to_child.write(html.encode())
        except BrokenPipeError:
            return b""
        with open(pdf_out, "rb") as from_child:
            pdf = from_child.read()
        return pdf if os.waitpid(child, 0)[1] == 0 else b""

    return typeset


def _serve(html_out: int, pdf_in: int) -> None:
    status = 1
    try:
        silence = os.open(os.devnull, os.O_WRONLY)
        for stream in (1, 2):  # the parent reports any fault, when it tries for itself
            os.dup2(silence, stream)
        import tempfile

        from solver.render.typesetting import typeset

        # WeasyPrint copies the fonts to a temporary folder, which the quick exit below would leave.
        with tempfile.TemporaryDirectory() as tempfile.tempdir:
            typeset(_WARM_UP)
            with open(html_out, "rb") as from_parent, open(pdf_in, "wb") as to_parent:
                if html := from_parent.read():
                    to_parent.write(typeset(html.decode()))
        status = 0
    finally:
        os._exit(status)
