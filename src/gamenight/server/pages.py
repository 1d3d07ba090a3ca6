"""The built browser client."""

import os
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

# Python asks the system for these, and Windows' registry may call a script plain text.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
}
# A page from before an upgrade asks for parts that are gone, and this has it load afresh.
_FOR_OLD_PAGES = {".js": "location.reload();", ".css": ""}


class _Client(StaticFiles):
    """Serves the one page at every address that is not a file: the client routes by itself."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        is_file = "." in Path(path).name
        # An asset's name holds the hash of its content.
        lasting = is_file and Path(path).parts[0] == "assets"
        name = path if is_file else "index.html"
        suffix = Path(name).suffix
        try:
            response = await super().get_response(name, scope)
        except HTTPException as error:
            if not (lasting and error.status_code == 404 and suffix in _FOR_OLD_PAGES):
                raise
            response, caching = Response(_FOR_OLD_PAGES[suffix]), "no-store"
        else:
            caching = "max-age=31536000, immutable" if lasting else "no-cache"
        response.headers["Cache-Control"] = caching
        response.headers["Content-Type"] = _MEDIA_TYPES.get(suffix, "application/octet-stream")
        return response


def client_app() -> ASGIApp:
    folder = Path(os.environ.get("GAMENIGHT_CLIENT") or Path(__file__).parent / "client")
    if not (folder / "index.html").exists():
        return PlainTextResponse("The browser client is not built. See the README.", 404)
    return GZipMiddleware(_Client(directory=folder), compresslevel=6)
