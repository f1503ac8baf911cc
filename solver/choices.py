"""What can be chosen about a document. The command's options are built from these, before all else loads."""

from typing import Literal, get_args

FORMATS = ("text", "json", "html", "pdf", "tex", "docx")
CLASS_FORMATS = ("pdf", "html", "tex", "docx", "moodle")
FEEDBACK_FORMATS = ("html", "pdf")
PAPERS = ("letter", "a4")
Help = Literal["guided", "tables", "questions"]  # how much a worksheet gives
LEVELS: tuple[Help, ...] = get_args(Help)
