"""The bundled examples."""

import tomllib
from importlib.resources import files
from pathlib import Path

FOLDER = Path(str(files("solver.worked_examples")))


def examples() -> dict[str, Path]:
    """Each example's problem or assignment file, by its name."""
    return {path.stem: path for path in sorted(FOLDER.glob("*.toml"), key=lambda path: path.stem)}


def descriptions() -> dict[str, tuple[str, str]]:
    """Each example's title and story, by its name."""
    found = {}
    for name, path in examples().items():
        keys = tomllib.loads(path.read_text(encoding="utf-8"))
        found[name] = keys["title"], keys.get("story") or f"An assignment of {len(keys['problem'])} problems."
    return found
