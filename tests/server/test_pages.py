import mimetypes

import pytest
from starlette.testclient import TestClient

from gamenight.server.pages import client_app


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("/t/BCDFG", "text/html"),
        ("/assets/a.js", "text/javascript"),
        ("/assets/gone.js", "text/javascript"),
        ("/assets/a.css", "text/css"),
        ("/assets/a.svg", "image/svg+xml"),
        ("/assets/a.png", "image/png"),
        ("/assets/a.txt", "text/plain"),
        ("/assets/a.woff2", "font/woff2"),
    ],
)
def test_media_types_are_ours_whatever_the_system_says(tmp_path, monkeypatch, path, kind):
    mimetypes.init()
    (tmp_path / "assets").mkdir()
    (tmp_path / "index.html").touch()
    for suffix in (".html", ".js", ".css", ".svg", ".png", ".txt", ".woff2"):
        (tmp_path / "assets" / f"a{suffix}").touch()
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/x-wrong")
    monkeypatch.setenv("GAMENIGHT_CLIENT", str(tmp_path))
    assert TestClient(client_app()).get(path).headers["Content-Type"].partition(";")[0] == kind
