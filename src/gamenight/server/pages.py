"""The built browser client."""

import os
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

# A page from before an upgrade asks for parts that are gone, and this has it load afresh.
_FOR_OLD_PAGES = {".js": ("location.reload();", "text/javascript"), ".css": ("", "text/css")}


class _Client(StaticFiles):
    """Serves the one page at every address that is not a file: the client routes by itself."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        is_file = "." in Path(path).name
        # An asset's name holds the hash of its content.
        lasting = is_file and Path(path).parts[0] == "assets"
        try:
            response = await super().get_response(path if is_file else "index.html", scope)
        except HTTPException as error:
            if not (lasting and error.status_code == 404 and Path(path).suffix in _FOR_OLD_PAGES):
                raise
            text, kind = _FOR_OLD_PAGES[Path(path).suffix]
            return Response(text, headers={"Cache-Control": "no-store"}, media_type=kind)
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if lasting else "no-cache"
        return response


def client_app() -> ASGIApp:
    folder = Path(os.environ.get("GAMENIGHT_CLIENT") or Path(__file__).parent / "client")
    if not (folder / "index.html").exists():
        return PlainTextResponse("The browser client is not built. See the README.", 404)
    return GZipMiddleware(_Client(directory=folder), compresslevel=6)
