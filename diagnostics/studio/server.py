"""The studio's server. It answers this machine alone, and only a page that it served itself."""

import secrets
import socket
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

import flask
from werkzeug.exceptions import HTTPException
from werkzeug.serving import WSGIRequestHandler, make_server
from werkzeug.wrappers import Response

from diagnostics.studio.api import ASKED, Json, Requests
from diagnostics.studio.cast import Cast
from diagnostics.studio.jobs import Workplace
from diagnostics.studio.schedule import Schedule
from recon.base.errors import ReconError
from recon.base.files import reading_guarded

LOOPBACK = "127.0.0.1"
LARGEST_REQUEST, LARGEST_DROP = 8 << 20, 256 << 20  # bytes
_MOST_DROPPED = 20_000  # files
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",  # The address holds the token.
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True)
class Addresses:
    page: str
    once: str  # leads to the page, and then no more: other users can read the command that starts a browser


class _Quiet(WSGIRequestHandler):
    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """The page asks several times a second."""


@contextmanager
def serving(cast: Cast, place: Workplace, port: int = 0) -> Iterator[Addresses]:
    """Port 0 is any that is free."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise ReconError(
            f"port {port}: cannot be listened on ({error.strerror}); choose another, or drop --port"
        ) from error
    token, ticket, port = secrets.token_urlsafe(), secrets.token_urlsafe(), listener.getsockname()[1]
    with listener, closing(Schedule(cast, place)) as schedule:
        app = _app(
            Requests(cast, schedule), place, {f"{host}:{port}" for host in (LOOPBACK, "localhost")}, token, [ticket]
        )
        server = make_server(LOOPBACK, port, app, threaded=True, request_handler=_Quiet, fd=listener.fileno())
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield Addresses(*(f"http://{LOOPBACK}:{port}/{secret}/" for secret in (token, ticket)))
        finally:
            server.shutdown()


def _app(requests: Requests, place: Workplace, hosts: set[str], token: str, tickets: list[str]) -> flask.Flask:
    app, request = flask.Flask(__name__, static_folder=None), flask.request
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_REQUEST, MAX_FORM_PARTS=_MOST_DROPPED)
    app.json.sort_keys = False  # type: ignore[attr-defined]

    @app.before_request
    def guard() -> Response | None:
        """A site elsewhere can send requests here, or point its own name at this machine."""
        host, given = request.headers.get("Host", ""), request.path.split("/")[1].encode()
        if host not in hosts or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            flask.abort(403, "The studio answers only its own page.")
        if tickets and secrets.compare_digest(given, tickets[0].encode()):
            tickets.clear()
            return flask.redirect(f"/{token}/")
        if not secrets.compare_digest(given, token.encode()):
            flask.abort(403, "Open the address that `recon studio` printed; it is new at each start.")
        return None

    @app.get("/<_>/")
    def page(_: str) -> bytes:
        return requests.page().encode(errors="replace")

    @app.post("/<_>/drop")
    def drop(_: str) -> Json:
        request.max_content_length = LARGEST_DROP
        return requests.drop({own.filename or "": own.read() for own in request.files.getlist("files")})

    @app.post(f"/<_>/<any({', '.join(ASKED)}):asked>")
    def answer(_: str, asked: str) -> Json:
        try:
            with reading_guarded(place.bounds.check_reading):
                found: Json = getattr(requests, asked)(**request.get_json())
                return found
        except (TypeError, ValueError, LookupError, AttributeError) as error:
            flask.abort(400, f"That is no request of the studio's page ({error}).")

    @app.errorhandler(ReconError)
    def refuse(error: ReconError) -> tuple[Json, int]:
        return {"error": str(error)}, 422

    @app.errorhandler(HTTPException)
    def fail(error: HTTPException) -> tuple[Json, int]:
        limit = f"{(request.max_content_length or 0) >> 20} MB"
        too_large = f"That is over the limit of {limit}; name large inputs in the command that starts the studio."
        return {"error": too_large if error.code == 413 else error.description}, error.code or 500

    @app.after_request
    def with_headers(response: flask.Response) -> flask.Response:
        response.headers.update(_HEADERS)
        return response

    return app
