import csv
import os
import re
import subprocess
import sys
from pathlib import Path

GUIDE = Path(__file__).parents[2] / "docs" / "teachers-guide.md"


def test_the_guide_goes_from_a_spreadsheet_to_marks(tmp_path):
    commands = "".join(re.findall(r"^```sh\n(.*?)^```", GUIDE.read_text(encoding="utf-8"), re.S | re.M))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(["sh", "-ec", commands], cwd=tmp_path, env={**os.environ, "PATH": path}, check=True)
    with open(tmp_path / "marks.csv", newline="") as stream:
        scores = {row["student"]: row["score"] for row in csv.DictReader(stream)}
    assert scores == {"s101": "6", "s102": "4", "s103": ""}
    assert (tmp_path / "week-3" / "all-worksheets.pdf").exists() and (
        tmp_path / "quiz" / "moodle.xml"
    ).exists()
