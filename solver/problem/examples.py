"""The bundled examples."""

from pathlib import Path

from solver import worked_examples

FOLDER = Path(worked_examples.__file__).parent


def examples() -> dict[str, Path]:
    """Each example's problem or assignment file, by its name."""
    return {path.stem: path for path in sorted(FOLDER.glob("*.toml"), key=lambda path: path.stem)}
