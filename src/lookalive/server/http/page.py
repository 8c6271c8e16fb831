"""The page's files, held in memory and compressed once."""

import gzip
import hashlib
import mimetypes
from pathlib import Path
from typing import NamedTuple

from aiohttp import hdrs, web

INSTALLED = Path(__file__).parents[2] / "page"
MISSING = "The page has not been built. In a checkout, run `make page` and start the server again."
EDITION = b"{edition}"
"""Becomes a digest of all the files, by which an open page can tell that it is out of date."""

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}
"""Not left to `mimetypes`: on Windows it asks the registry, which can call a script plain text."""


class _File(NamedTuple):
    plain: bytes
    packed: bytes
    headers: dict[str, str]
    etag: str


class Page:
    def __init__(self, folder: Path) -> None:
        paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
        files = {name: path.read_bytes() for name, path in sorted(paths.items()) if path.is_file()}
        if "index.html" in files:
            files["index.html"] = files["index.html"].replace(EDITION, _digest(*files.values()))
        self._files = {name: _load(name, plain) for name, plain in files.items()}
        self.built = "index.html" in self._files

    async def serve(self, request: web.Request) -> web.Response:
        name = request.match_info["file"] or "index.html"
        file = self._files.get(name)
        if file is None:
            if name == "index.html":
                return web.Response(status=503, text=MISSING)
            raise web.HTTPNotFound
        if any(tag.value == file.etag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=file.headers)
        if len(file.packed) < len(file.plain) and _takes_gzip(request):
            return web.Response(
                body=file.packed, headers=file.headers | {"Content-Encoding": "gzip"}
            )
        return web.Response(body=file.plain, headers=file.headers)


def _digest(*contents: bytes) -> bytes:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:20].encode()


def _load(name: str, plain: bytes) -> _File:
    etag = _digest(plain).decode()
    content_type = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
    # Vite puts a hash of its content into the name of each file in assets/.
    caching = "public, max-age=31536000, immutable" if name.startswith("assets/") else "no-cache"
    headers = {
        "Content-Type": content_type or "application/octet-stream",
        "Cache-Control": caching,
        "ETag": f'W/"{etag}"',
        "Vary": "Accept-Encoding",
    }
    return _File(plain, gzip.compress(plain, mtime=0), headers, etag)


def _takes_gzip(request: web.Request) -> bool:
    for offer in request.headers.get(hdrs.ACCEPT_ENCODING, "").lower().replace(" ", "").split(","):
        coding, _, quality = offer.partition(";q=")
        if coding == "gzip":
            return not quality or quality.strip("0.") != ""
    return False
