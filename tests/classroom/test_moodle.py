"""The file is read here by the rules that Moodle's own importer follows."""

import html
import re
import statistics
from base64 import b64decode
from xml.etree import ElementTree

import pytest

import solver

GAP = re.compile(r"\{(\d*):([A-Z_]+):(.*?)(?<!\\)\}", re.S)
NUMBER = r"-?\d+\.?\d*(?:e[-+]?\d+)?"
HOSTILE = r"{1:NUMERICAL:=7} {#1} ~ \(x\) $$y$$ ]]> <b> & @@PLUGINFILE@@"


def bank(source, tmp_path, **options):
    made = solver.assign(source, tmp_path / "class", format="moodle", workers=1, **options)
    return ElementTree.parse(made.path / "moodle.xml").getroot()


def gaps(question):
    return GAP.findall(question.findtext("questiontext/text"))


def response(gap, typed):
    """Whether the first alternative that matches is right, and its feedback."""
    for alternative in gap[2].split("~"):
        right, value, tolerance, feedback = re.fullmatch(
            f"(=?)({NUMBER}):({NUMBER})(?:#(.*))?", alternative
        ).groups()
        if abs(typed - float(value)) <= float(tolerance):
            return bool(right), feedback
    return False, None


@pytest.fixture(scope="module")
def textbook(tmp_path_factory):
    """The airline problem with the book's own data, so that the book's own answers apply."""
    home = tmp_path_factory.mktemp("moodle")
    asked = '["b1", "b0", "sse", "se", "p_b1", "df_err", "decision_t"]'
    (home / "a.toml").write_text(f'version = 1\n[[problem]]\nfile = "airline"\nvary = false\nask = {asked}')
    _, question = bank(home / "a.toml", home, count=2)
    return dict(zip(re.findall(r"\w+", asked), gaps(question), strict=True))


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("b1", [0.0407016, 0.04070, 0.041], [0.04, 0.0408, 0.0409]),
        ("b0", [1.5698, 1.57, 1.6], [1.56, 1.58]),
        ("sse", [0.31406, 0.31434, 0.314], [0.32, 0.3]),
        ("se", [0.1772, 0.1773, 0.177], [0.178]),
        ("p_b1", [0, 0.0000027], [0.001]),
        ("df_err", [10], [11, 10.004]),
    ],
)
def test_a_gap_takes_the_exact_value_and_honest_roundings_only(name, right, wrong, textbook):
    assert [response(textbook[name], typed)[0] for typed in right + wrong] == [True] * len(right) + [
        False
    ] * len(wrong)


def test_a_known_mistake_gets_its_own_feedback(textbook):
    right, feedback = response(textbook["b1"], round(1689 / 68.745, 2))
    assert not right and "upside down" in feedback
    assert "subtracts" in response(textbook["b0"], round(56.69 / 12 + 0.0407 * 77.5, 3))[1]
    assert textbook["decision_t"][1:] == (
        "MULTICHOICE",
        "=reject the null hypothesis~do not reject the null hypothesis",
    )


def test_a_category_for_each_problem_holds_its_variants_with_their_solutions(tmp_path):
    quiz = bank("homework", tmp_path, count=2)
    assert [question.get("type") for question in quiz] == ["category", "cloze", "cloze"] * 3
    assert quiz[0].findtext("category/text").endswith("/1. Sales and the local payroll")
    assert [gap[0] for gap in gaps(quiz[1])] == ["2", "2", "1", "1", "1", "1"]
    y, x = (
        [*map(float, f.cells)]
        for f in solver.load(tmp_path / "class/problems/002.toml").problems[0].table.fields
    )
    assert response(gaps(quiz[2])[0], statistics.linear_regression(x, y).slope) == (True, None)
    for question in quiz.findall("question[@type='cloze']"):
        text, solution = question.findtext("questiontext/text"), question.find("generalfeedback")
        assert not any(GAP.search(formula) for formula in re.findall(r"\\\(.*?\\\)", text))
        assert r"\boxed" in solution.findtext("text") and r"\boxed" not in text
        pictures = {file.get("name"): b64decode(file.text) for file in solution.findall("file")}
        assert re.findall(r"@@PLUGINFILE@@/([^\"]+)", solution.findtext("text")) == list(pictures) != []
        assert all(ElementTree.fromstring(picture).tag.endswith("svg") for picture in pictures.values())


def test_a_teachers_text_stays_text(tmp_path):
    (tmp_path / "p.toml").write_text(
        f"version = 1\ntitle = '/A/B ]]>'\nstory = '{HOSTILE}'\ncredit = \"bell \\u0007\"\ny = '2'\n"
        f"data = {{ x = [1, 2, 4, 7], 'Cost {HOSTILE} ({{1:SA:=a}})' = [3.1, 5.9, 8.2, 16.4] }}\n"
        f"[[part]]\ntext = '{HOSTILE}'\nask = ['b1', 'b0', 'r']\nmarks = 1"
    )
    category, question = bank(tmp_path / "p.toml", tmp_path, roster=["O'Brien <&> ]]>"])
    assert category.findtext("category/text") == "$course$/top/A//B ]]>"
    assert question.findtext("name/text").endswith("O'Brien <&> ]]>")
    assert [gap[:2] for gap in gaps(question)] == [("1", "NUMERICAL")] * 3
    for field in ("questiontext", "generalfeedback"):
        text = question.findtext(f"{field}/text")
        shown = html.unescape(text)
        assert "{#1}" not in text and "<b>" not in text and "$$" not in shown and r"\(x\) $" not in shown
        assert HOSTILE in shown.replace("\u2060", "")
