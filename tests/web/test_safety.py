"""What a request cannot do."""

import socket
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from werkzeug.exceptions import Gone

from solver import limits
from solver.cli import main
from solver.errors import InputError
from solver.web import class_sets, workers
from solver.web.app import create_app
from solver.web.links import Shelf, is_shelved, statement_in, token_for
from solver.web.packing import pack
from solver.web.statement import Statement

SECRET = "x,y\n1,987654\n2,3\n3,5\n"


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8000", "Origin": "http://localhost:8000"}, 200),
        ({"Host": "[::1]:8000"}, 200),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 200),
        ({"Host": "stranger.example"}, 403),
        ({"Host": "localhost.stranger.example"}, 403),
        ({"Host": "192.0.2.7"}, 403),
        ({"Origin": "http://stranger.example"}, 403),
        ({"Origin": "http://localhost:9999"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}, 403),
    ],
)
def test_only_its_own_host_and_origin_are_answered(client, headers, status):
    assert client.get("/", headers=headers).status_code == status


def test_a_classroom_is_reached_by_number_or_by_an_allowed_name():
    client = create_app(["0.0.0.0", "Room12.example"]).test_client()
    hosts = ("192.0.2.7:8000", "room12.example:8000", "stranger.example")
    assert [client.get("/", headers={"Host": host}).status_code for host in hosts] == [200, 200, 403]


@pytest.mark.parametrize("toml", ["data = '{}'", "[[problem]]\nfile = '{}'", "[[problem]]\ndata = '{}'"])
def test_a_problem_file_cannot_name_a_file(client, tmp_path, toml):
    (path := tmp_path / "secret.csv").write_text(SECRET)
    file = BytesIO(f"version = 1\n{toml.format(path)}".encode()), "p.toml"
    page = client.post("/start/upload", data={"file": file})
    assert page.status_code == 422
    assert "cannot be opened from here" in page.text


def test_neither_a_link_nor_pasted_text_can_name_a_file(client, tmp_path):
    (path := tmp_path / "secret.csv").write_text(SECRET)
    assert client.get(f"/p/{token_for(Statement(str(path)))}/").status_code == 404
    assert "987654" not in client.post("/start/paste", data={"table": str(path)}, follow_redirects=True).text


def test_users_text_stays_text(client):
    mark = "<img src=x onerror=alert(1)>"
    table = f"{mark}\tScore\n1\t52\n2\t55\n4\t70\n"
    address = client.post("/start/paste", data={"table": table}).location
    address = client.post(address, data={"y": "Score", "title": mark, "story": mark}).location
    ends = ("", f"tutor?move=check&a:x2[1]={mark}", f"check?others=b1={mark}", "least-squares", "solution")
    for page in (client.get(address + end) for end in ends):
        assert "&lt;img src=x" in page.text
        assert "<img src=x" not in page.text
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
        assert "unsafe" not in page.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "token",
    [
        token_for(Statement("airline"))[:-5],
        "é",
        pack({"a": 1}),
        pack(["airline", None, {"book": ["other"]}, {}, ""]),
        pack(["airline", None, {"y": [1]}, {}, ""]),
        pack(["t", "1,2\n" * 100_000, None, {}, ""]),
    ],
    ids=["cut short", "not base64", "another shape", "no such book", "not text", "swells"],
)
def test_a_damaged_link_is_refused(client, triple_a, token):
    for page in (client.get(f"/p/{token}/"), client.get(f"{triple_a}tutor?progress={token}")):
        assert page.status_code == 400
        assert "damaged" in page.text


def test_a_request_past_the_limit_is_refused_by_name(client):
    page = client.post("/start/paste", data={"table": "1" * (limits.REQUEST_BYTES + 1)})
    assert page.status_code == 413
    assert "5 MB" in page.text


def test_only_long_data_stays_on_the_server():
    short, long = (Statement("t.csv", b"1,2\n" * rows) for rows in (100, 10_000))
    assert [is_shelved(token_for(statement)) for statement in (short, long)] == [False, True]
    assert [statement_in(token_for(statement)) for statement in (short, long)] == [short, long]


def test_a_full_shelf_drops_what_is_longest_unused():
    shelf = Shelf(room=2500)
    first, second = (shelf.put(Statement(name, b"1" * 1000)) for name in "ab")
    shelf.get(first)
    shelf.put(Statement("c", b"1" * 1000))
    assert shelf.get(first).name == "a"
    with pytest.raises(Gone):
        shelf.get(second)


def zipped(files):
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return buffer.getvalue()


def test_a_class_zip_can_neither_write_nor_read_outside_its_folder(tmp_path):
    (tmp_path / "secret.toml").write_text(f'version = 1\ndata = """\n{SECRET}"""')
    record = f"[students]\nBo = '../../{tmp_path}/secret'\n[files]\n"
    upload = zipped({"class.toml": record, f"problems/../../..{tmp_path}/written.toml": ""})
    with pytest.raises(InputError, match="not a class set"):
        class_sets.marks_to_view(upload, b"student,b1\nBo,1\n")
    assert not (tmp_path / "written.toml").exists()


def test_a_class_zip_that_swells_is_refused():
    with pytest.raises(InputError, match="50 MB"):
        class_sets.marks_to_view(zipped({"class.toml": bytes(limits.FILE_BYTES + 1)}), b"")


def test_a_full_queue_is_refused_and_pages_go_on(client, triple_a, monkeypatch):
    monkeypatch.setattr(workers, "DOCUMENTS", workers.Lane(processes=1, places=0))
    assert client.get(f"{triple_a}solution?download=yes").status_code == 503
    assert client.get(f"{triple_a}solution").status_code == 200


def test_a_port_in_use_is_one_clear_message(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1])]) == 2
    assert "Try another --port" in capsys.readouterr().err
