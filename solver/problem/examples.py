"""The bundled examples."""

from importlib.resources import files
from pathlib import Path

FOLDER = Path(str(files("solver.worked_examples")))


def examples() -> dict[str, Path]:
    """Each example's problem or assignment file, by its name."""
    return {path.stem: path for path in sorted(FOLDER.glob("*.toml"), key=lambda path: path.stem)}
