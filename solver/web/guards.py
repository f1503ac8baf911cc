"""Whose requests are answered, and what a browser may do with the answers."""

from collections.abc import Collection
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import Response, request
from werkzeug.exceptions import Forbidden

OWN_NAMES = ("127.0.0.1", "localhost", "::1")
EVERY_ADDRESS = ("0.0.0.0", "::")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # an address holds the data
    "Cross-Origin-Resource-Policy": "same-origin",
}


def refuse_strangers(names: Collection[str]) -> None:
    """Another site's page can reach this server through a visitor's browser, under that site's own name."""
    host = request.headers.get("Host", "").lower()
    if not _is_ours(host, names):
        raise Forbidden("The tutor does not answer to this name. Use the address that it printed.")
    origin = request.headers.get("Origin")
    is_foreign = origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}")
    # A link from another site is welcome. A picture or a frame on one is not.
    is_embedded = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and (
        request.headers.get("Sec-Fetch-Dest") != "document"
    )
    if is_foreign or is_embedded:
        raise Forbidden("The tutor takes requests only from its own pages.")


def _is_ours(host: str, names: Collection[str]) -> bool:
    with suppress(ValueError):
        name = urlsplit(f"//{host}").hostname or ""
        if name in names:
            return True
        ip_address(name)  # unlike a name, a number cannot be pointed here by a stranger
        return any(address in names for address in EVERY_ADDRESS)
    return False


def add_policy(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response
