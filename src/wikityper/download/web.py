"""Polite HTTP: a User-Agent, back-off, and no redirects to other servers."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar
from urllib.parse import urljoin, urlsplit

import requests
import urllib3

from wikityper import __version__
from wikityper.errors import UserError

ATTEMPTS = 6
TIMEOUT_SECONDS = (15, 60)  # To connect, and between bytes.
LONGEST_WAIT_SECONDS = 3600

T = TypeVar("T")
log = logging.getLogger(__name__)


class TransientError(Exception):
    """A failure that another attempt may not meet."""

    def __init__(self, cause: str, retry_after: float | None = None) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


def retrying(url: str, attempt: Callable[[], T], position: Callable[[], int] = lambda: 0) -> T:
    """Repeat `attempt` with back-off. The count starts again whenever `position` gets further than ever before."""
    failures, furthest = 0, position()
    while True:
        try:
            return attempt()
        except TransientError as error:
            failures = 1 if position() > furthest else failures + 1
            furthest = max(furthest, position())
            wait = 2 ** (failures - 1) if error.retry_after is None else error.retry_after
            if failures == ATTEMPTS or wait > LONGEST_WAIT_SECONDS:
                raise UserError(
                    f"{url} cannot be fetched: {error}. Run again later to resume, or try another --mirror."
                ) from error
            log.warning("%s: %s. Trying again in %.0f s.", url, error, wait)
            time.sleep(wait)


@contextmanager
def request(method: str, url: str, contact: str | None, start: int = 0) -> Iterator[requests.Response]:
    """One attempt on one connection, for the bytes from `start` on. Reading the body may raise TransientError too."""
    agent = f"wikityper/{__version__} {f'({contact}) ' if contact else ''}{requests.utils.default_user_agent()}"
    # Sizes, offsets and checksums are those of the file as stored.
    headers = {"User-Agent": agent.encode(), "Accept-Encoding": b"identity"}
    if start:
        headers["Range"] = b"bytes=%d-" % start
    hooks = {"response": _stay_on_server}
    try:
        with requests.request(
            method, url, headers=headers, hooks=hooks, stream=True, timeout=TIMEOUT_SECONDS
        ) as response:
            if response.status_code in (408, 429, 500, 502, 503, 504):
                wait = _retry_after(response)
                raise TransientError(
                    _status(response) + (f" and asks for a pause of {wait:.0f} s" if wait else ""), wait
                )
            yield response
    except (requests.exceptions.SSLError, requests.exceptions.InvalidURL, requests.exceptions.InvalidHeader) as error:
        raise UserError(f"{url} cannot be fetched: {error}. Check --mirror and the contact address.") from error
    except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
        raise TransientError(f"the connection failed ({type(error).__name__})") from error


def require_success(response: requests.Response) -> None:
    if response.status_code not in (200, 206):
        raise UserError(
            f"{response.url} cannot be fetched: {_status(response)}. Try another --mirror, or --date latest if this "
            "dump has been removed."
        )


def read_text(url: str, contact: str | None) -> str | None:
    """A listing, or None if the mirror has no such thing."""

    def attempt() -> str | None:
        with request("GET", url, contact) as response:
            if response.status_code in (404, 410):
                return None
            require_success(response)
            return response.content.decode(errors="replace")

    return retrying(url, attempt)


def read_size(url: str, contact: str | None) -> int:
    def attempt() -> int:
        for method in ("HEAD", "GET"):  # Not every server answers HEAD. The body is left unread.
            with request(method, url, contact) as response:
                if response.status_code == 200 and response.headers.get("Content-Length", "").isdecimal():
                    return int(response.headers["Content-Length"])
        require_success(response)
        raise UserError(f"{url} cannot be fetched: the server does not give its size. Try another --mirror.")

    return retrying(url, attempt)


def same_server(url: str, link: str) -> bool:
    try:
        return urlsplit(urljoin(url, link))[:2] == urlsplit(url)[:2]
    except ValueError:
        return False


def _stay_on_server(response: requests.Response, **_: Any) -> None:
    if response.is_redirect and not same_server(response.url, target := response.headers["Location"]):
        response.close()
        raise UserError(
            f"{response.url} redirects to {target}, which leaves the mirror. Name that server with --mirror."
        )


def _status(response: requests.Response) -> str:
    return f"the server answers {response.status_code} {response.reason}"


def _retry_after(response: requests.Response) -> float | None:
    try:
        return urllib3.Retry().parse_retry_after(response.headers.get("Retry-After", ""))
    except urllib3.exceptions.InvalidHeader:
        return None
