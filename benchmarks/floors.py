"""What the libraries take by themselves. Run as a script, it prints a folder's HTML as a class's PDFs are."""

import gc
import sys
from multiprocessing import get_context
from pathlib import Path

IMPORTS = """
import gc, os, sys
gc.disable()
sys.modules.update(numpy=None, scipy=None)
import {}
os._exit(0)
"""


def prepare_pages(folder, students):
    """The airline key and worksheet, as the HTML that WeasyPrint is given."""
    import solver
    from solver.render.pdf import paged_html

    folder.mkdir(exist_ok=True)
    for make in (solver.solve, solver.worksheet):
        html = paged_html(make("airline").sheet, "letter")
        for student in range(students):
            (folder / f"{student}-{make.__name__}.html").write_text(html, encoding="utf-8")
    return folder


def _print(page):
    from solver.render.typesetting import typeset

    typeset(page.read_text(encoding="utf-8"))
    gc.collect(0)


if __name__ == "__main__":
    gc.disable()
    with get_context("spawn").Pool(initializer=gc.disable) as pool:
        pool.map(_print, sorted(Path(sys.argv[1]).iterdir()), chunksize=1)
