"""See least squares. The server works every line out, and the page's script only reports where it is."""

from flask import Blueprint, render_template, request

from solver.tutoring.least_squares import STEPS, can_be_drawn
from solver.web.opened import opened

pages = Blueprint("least_squares", __name__)


@pages.get("/least-squares")
def show(token: str) -> str:
    problem = opened(token)
    if not can_be_drawn(problem.exercise.problems[0].regression):
        return render_template("least_squares.html", opened=problem, picture=None)
    picture = problem.least_squares
    ends = {end: min(max(request.args.get(end, STEPS // 2, type=int), 0), STEPS) for end in ("left", "right")}
    return render_template(
        "least_squares.html",
        opened=problem,
        picture=picture,
        trial=picture.through(**ends),
        ends=ends,
        steps=STEPS,
        compare="compare" in request.args,
    )
