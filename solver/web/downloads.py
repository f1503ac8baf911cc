"""Files to download. Those that take time are made by a worker."""

import re
from collections.abc import Mapping
from functools import partial
from io import BytesIO
from typing import Any

from flask import Response, request, send_file

import solver
from solver.web import workers
from solver.web.opened import Opened
from solver.web.statement import Statement

FORMATS = {"pdf": "PDF", "html": "Web page", "docx": "Word", "tex": "LaTeX", "text": "Plain text"}


def document(problem: Opened, kind: str, format: str, **more: Any) -> Response:
    """A solution, a worksheet or a report."""
    job = partial(_rendered, problem.statement, kind, format, request.args.get("paper", "letter"), more)
    return attachment(
        workers.DOCUMENTS.run(job), f"{problem.title} {kind}", "txt" if format == "text" else format
    )


def attachment(contents: bytes, title: str, extension: str) -> Response:
    name = "-".join(re.findall(r"\w+", title.lower()))[-80:]
    return send_file(BytesIO(contents), as_attachment=True, download_name=f"{name}.{extension}", max_age=0)


def _rendered(statement: Statement, kind: str, format: str, paper: str, more: Mapping[str, Any]) -> bytes:
    make: Any = {"solution": solver.solve, "worksheet": solver.worksheet, "report": solver.check}[kind]
    return bytes(make(statement.stated(), **more).render(format, paper))
