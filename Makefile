# Each target sets up all that it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: example install test lint benchmark examples docs

example: .venv/installed
	@$(BIN)/solver solve airline -o airline.html && echo "Wrote airline.html"
	@$(BIN)/solver solve airline -o airline.pdf && echo "Wrote airline.pdf" || true

install: .venv/installed

test: .venv/developing
	$(BIN)/pytest -n auto -q -rs

lint: .venv/developing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmark: .venv/developing
	$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.students

examples: .venv/installed
	for file in worked_examples/*.toml; do $(BIN)/solver solve $$file -o $${file%.toml}.pdf || exit; done

# The picture needs pdftoppm.
docs: examples
	$(BIN)/python docs/formulas.py > docs/formulas.md
	pdftoppm -png -r 90 -f 2 -l 2 -singlefile worked_examples/airline.pdf docs/page

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check -e .
	@$(BIN)/python -m compileall -q solver
	@touch $@

.venv/developing: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check -e ".[dev,word]"
	@$(BIN)/python -m compileall -q solver
	@touch $@ .venv/installed
