"""The application: its pages put together, behind the guards."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from flask import Flask, Response, abort, g, redirect, render_template, request, send_from_directory, url_for
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from solver import limits
from solver.errors import InputError
from solver.plots.svg import as_svg
from solver.render import html
from solver.render.html_text import inline
from solver.render.styles import FACES, stylesheet
from solver.sheets.model import Math, plain
from solver.sheets.sentences import series
from solver.templating import FOLDER
from solver.web import guards
from solver.web.fields import in_page_words
from solver.web.pages import check, least_squares, problem, start, teacher, tutor

_AN_HOUR = 3600
_FONT_ADDRESS = "fonts/{}.woff2".format


def create_app(names: Iterable[str] = guards.OWN_NAMES) -> Flask:
    """`names` are the host names that it answers to."""
    app = Flask(__name__, template_folder=FOLDER / "web", static_folder=FOLDER / "web" / "static")
    app.config.update(
        MAX_CONTENT_LENGTH=limits.REQUEST_BYTES,
        MAX_FORM_MEMORY_SIZE=limits.REQUEST_BYTES,
        SEND_FILE_MAX_AGE_DEFAULT=_AN_HOUR,
    )
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(fragment=html.fragment, as_svg=as_svg, link=_link)
    app.jinja_env.filters.update(
        inline=inline,
        plain=plain,
        series=series,
        math=lambda node: (Math(node),),
        in_page_words=in_page_words,
    )
    app.before_request(partial(guards.refuse_strangers, {name.lower() for name in names}))
    app.after_request(guards.add_policy)
    app.add_url_rule("/sheet.css", "sheet_styles", _sheet_styles)
    app.add_url_rule("/fonts/<face>.woff2", "font", _font)
    app.register_blueprint(start.pages)
    for module in (problem, tutor, check, least_squares, teacher):
        app.register_blueprint(module.pages, url_prefix="/p/<token>")
    app.register_error_handler(HTTPException, _refusal)
    app.register_error_handler(InputError, _unsolvable)
    return app


def _link(endpoint: str, **more: Any) -> str:
    """To another page of this problem. The student's progress goes along, so that it is never lost."""
    progress = g.get("progress", request.args.get("progress"))
    token = (request.view_args or {})["token"]
    return url_for(endpoint, token=token, **{"progress": progress or None, **more})


def _sheet_styles() -> Response:
    return Response(
        stylesheet(_FONT_ADDRESS), mimetype="text/css", headers={"Cache-Control": f"max-age={_AN_HOUR}"}
    )


def _font(face: str) -> Response:
    if face not in FACES:
        abort(404)
    return send_from_directory(FOLDER / "fonts", f"{face}.woff2")


def _refusal(fault: HTTPException) -> ResponseReturnValue:
    words = fault.description
    if isinstance(fault, RequestEntityTooLarge):
        words = (
            f"That is past the limit of {limits.REQUEST_BYTES // 10**6} MB for one request. "
            f"The solver command takes files of up to {limits.FILE_BYTES // 10**6} MB."
        )
    return render_template("refusal.html", words=words), fault.code or 500


def _unsolvable(fault: InputError) -> ResponseReturnValue:
    """The problem's own page shows the fault beside its cause."""
    if request.view_args and request.blueprint != "problem":
        return redirect(url_for("problem.show", token=request.view_args["token"]), 303)
    return render_template("refusal.html", words=in_page_words(str(fault))), 422
