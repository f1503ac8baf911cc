"""HTML as a tagged PDF. This is the one place that WeasyPrint is called."""

from __future__ import annotations

import gc
import io
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any

from solver.errors import InputError
from solver.templating import FOLDER

_NO_PANGO = (
    "A PDF needs the Pango library, which is not installed. On Debian or Ubuntu: sudo apt install "
    "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0. On macOS: brew install pango. On Windows: "
    "install MSYS2, then pacman -S mingw-w64-ucrt-x86_64-pango. "
    "Or write an .html file, and print that from a browser."
)
_FONTS = {f"font:{face}": FOLDER / "fonts" / f"{face}.ttf" for face in ("regular", "italic", "bold")}


def typeset(html: str) -> bytes:
    with _collector_paused():
        return bytes(_weasyprint().HTML(string=html, url_fetcher=fonts_only()).write_pdf(pdf_tags=True))


def fonts_only() -> Any:
    """A fetcher for the bundled fonts and nothing else. As data: URLs they would be slow to parse."""
    urls = _weasyprint().urls

    class Fonts(urls.URLFetcher):  # type: ignore[misc, name-defined]
        def fetch(self, url: str, headers: object = None) -> Any:
            if url not in _FONTS:
                raise urls.FatalURLFetchingError(f"A sheet may not load {url}")
            return urls.URLFetcherResponse(url, _FONTS[url].read_bytes())

    return Fonts(allowed_protocols=set(), fail_on_errors=True)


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
