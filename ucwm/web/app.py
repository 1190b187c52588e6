"""The playground's routes. Each answers with the whole page, or with an error as JSON."""

from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Annotated

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.responses import HTMLResponse, JSONResponse
from pydantic import BaseModel, StringConstraints

from ucwm.web.playground import Playground
from ucwm.world.errors import InputError, UcwmError

MAX_MESSAGE_LENGTH = 100_000

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class _Message(BaseModel):
    text: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_MESSAGE_LENGTH)
    ]


class _Click(BaseModel):
    question_id: Annotated[str, StringConstraints(min_length=1)]
    option_id: Annotated[str, StringConstraints(min_length=1)]


def create_app(playground: Playground) -> FastAPI:
    # Without a schema there are no documentation pages, which load their scripts from the web.
    app = FastAPI(openapi_url=None, default_response_class=HTMLResponse)
    app.middleware("http")(_own_page_only)
    # A site that points its own name at 127.0.0.1 is of the same origin, but sends that name.
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])

    @app.get("/")
    def page() -> str:
        return playground.page()

    @app.post("/say")
    def say(message: _Message) -> str:
        playground.say(message.text)
        return playground.page()

    @app.post("/answer")
    def answer(click: _Click) -> str:
        playground.answer(click.question_id, click.option_id)
        return playground.page()

    @app.exception_handler(UcwmError)
    def failed(_: Request, error: UcwmError) -> Response:
        is_callers = isinstance(error, InputError)
        return _error(HTTPStatus.BAD_REQUEST if is_callers else HTTPStatus.BAD_GATEWAY, str(error))

    @app.exception_handler(RequestValidationError)
    def malformed(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        return _error(HTTPStatus.BAD_REQUEST, f"{first['loc'][-1]}: {first['msg']}")

    return app


async def _own_page_only(
    request: Request, proceed: Callable[[Request], Awaitable[Response]]
) -> Response:
    if _is_from_another_site(request):
        return _error(HTTPStatus.FORBIDDEN, "requests from other sites are refused")
    response = await proceed(request)
    response.headers.update(_HEADERS)
    return response


def _is_from_another_site(request: Request) -> bool:
    """Another port of this machine is another site. Following a link to the page is allowed."""
    headers = request.headers
    if headers.get("origin") not in (None, f"http://{headers['host']}"):
        return True
    is_link = request.method == "GET" and headers.get("sec-fetch-dest") == "document"
    return headers.get("sec-fetch-site") not in (None, "none", "same-origin") and not is_link


def _error(status: HTTPStatus, message: str) -> Response:
    return JSONResponse({"detail": message}, status)
