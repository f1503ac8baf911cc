"""HTML as a tagged PDF. This is the one place that WeasyPrint is called."""

from __future__ import annotations

import gc
import io
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from multiprocessing.util import Finalize
from threading import Lock
from typing import Any

from solver.errors import InputError
from solver.templating import FOLDER

from .pictures import with_images
from .styles import FACES, css, font_faces

_NO_PANGO = (
    "A PDF needs the Pango library, which is not installed. On Debian or Ubuntu: sudo apt install "
    "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0. On macOS: brew install pango. On Windows: "
    "install MSYS2, then pacman -S mingw-w64-ucrt-x86_64-pango. "
    "Or write an .html file, and print that from a browser."
)
_FONTS = {f"font:{face}": FOLDER / "fonts" / f"{face}.ttf" for face in FACES}


class _Press:
    """The stylesheet and its fonts, which are slow to load. Pango lets one thread use them at a time."""

    def __init__(self) -> None:
        weasyprint = _weasyprint()
        self._lock = Lock()
        self._fonts = weasyprint.text.fonts.FontConfiguration()
        styles = font_faces("font:{}".format) + css("sheet") + css("paged")
        self._styles = weasyprint.CSS(string=styles, font_config=self._fonts, url_fetcher=fetcher())

    def print(self, html: str) -> bytes:
        with self._lock, _collector_paused():
            html, pictures = with_images(html)
            page = _weasyprint().HTML(string=html, url_fetcher=fetcher(pictures))
            return bytes(page.write_pdf(stylesheets=[self._styles], font_config=self._fonts, pdf_tags=True))


_presses: dict[int, _Press] = {}  # by process, since Pango's own threads do not survive a fork


def typeset(html: str) -> bytes:
    """The page is given the styles of a printed sheet."""
    if (process := os.getpid()) not in _presses:
        _presses[process] = _Press()
        Finalize(None, close_press, exitpriority=0)  # as atexit, which a worker process would skip
    return _presses[process].print(html)


def close_press() -> None:
    """WeasyPrint deletes its temporary copies of the fonts only once nothing refers to them."""
    if _presses.pop(os.getpid(), None):
        gc.collect()


def fetcher(pictures: Mapping[str, bytes] = {}) -> Any:
    """For the bundled fonts and a sheet's own pictures, and nothing else."""
    urls = _weasyprint().urls

    class Fetcher(urls.URLFetcher):  # type: ignore[misc, name-defined]
        def fetch(self, url: str, headers: object = None) -> Any:
            if url in _FONTS:
                return urls.URLFetcherResponse(url, _FONTS[url].read_bytes())
            if url in pictures:
                return urls.URLFetcherResponse(url, pictures[url], {"Content-Type": "image/svg+xml"})
            raise urls.FatalURLFetchingError(f"A sheet may not load {url}")

    return Fetcher(allowed_protocols=set(), fail_on_errors=True)


def _weasyprint() -> Any:
    try:
        with redirect_stdout(io.StringIO()):  # without Pango it prints a banner
            import weasyprint
    except OSError as error:
        raise InputError(_NO_PANGO, "format") from error
    return weasyprint


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Layout makes many objects that all live to its end, so looking for garbage among them is wasted."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()
