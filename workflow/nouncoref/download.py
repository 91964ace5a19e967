"""Getting a file over HTTP, trying again after the failures that pass."""

import hashlib
import ssl
import sys
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from typing import cast

import requests
import tenacity
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from nouncoref.errors import InputError

ATTEMPTS = 5
TIMEOUT = 30  # seconds of silence
LONGEST_WAIT = 120  # seconds; a server that asks for more is not tried again
_BACKOFF = tenacity.wait_exponential() + tenacity.wait_random(0, 0.5)


class DownloadError(InputError):
    """What went wrong, and what the user can do. `wait` is the least pause before a retry, None if that is no use."""

    def __init__(self, reason: str, advice: str, wait: float | None = None) -> None:
        super().__init__(f"{reason}. {advice}")
        self.reason, self.advice, self.wait = reason, advice, wait


def download(url: str, out: Path, sha256: str | None = None) -> None:
    """Write the file only once it has arrived whole, and with this checksum if one is given."""

    def pause(state: tenacity.RetryCallState) -> float:
        return max(_BACKOFF(state), _failure(state).wait or 0)

    def announce(state: tenacity.RetryCallState) -> None:
        print(f"{url}: {_failure(state).reason}; trying again in {state.upcoming_sleep:.0f} s", file=sys.stderr)

    retrying = tenacity.Retrying(
        retry=tenacity.retry_if_exception(lambda error: isinstance(error, DownloadError) and error.wait is not None),
        stop=tenacity.stop_after_attempt(ATTEMPTS),
        wait=pause,
        before_sleep=announce,
    )
    try:
        content = retrying(_get, url, sha256)
    except tenacity.RetryError as error:
        last = cast(DownloadError, error.last_attempt.exception())
        raise DownloadError(f"{last.reason}, at the last of {ATTEMPTS} attempts", last.advice) from last
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(content)


def _failure(state: tenacity.RetryCallState) -> DownloadError:
    return cast(DownloadError, state.outcome and state.outcome.exception())


def _get(url: str, sha256: str | None) -> bytes:
    try:
        response = requests.get(url, timeout=TIMEOUT)
    except requests.RequestException as error:
        raise _unanswered(error) from error
    if not response.ok:
        raise _refused(response)
    if sha256 and (found := hashlib.sha256(response.content).hexdigest()) != sha256:
        may_be_cut = not any(name in response.headers for name in ("Content-Length", "Transfer-Encoding"))
        advice = "The file has changed, or a proxy or login page answered instead"
        raise DownloadError(f"its sha256 is {found}, not {sha256}", advice, 0 if may_be_cut else None)
    return response.content


def _unanswered(error: requests.RequestException) -> DownloadError:
    cause: BaseException = error
    while deeper := cause.__cause__ or cause.__context__:  # requests wraps the telling error several times
        cause = deeper
    if isinstance(cause, ssl.SSLCertVerificationError):
        return DownloadError(str(cause), "Behind a proxy with its own certificate, name that in REQUESTS_CA_BUNDLE")
    if isinstance(error, requests.exceptions.ChunkedEncodingError):
        return DownloadError("the connection broke before the end of the file", "Try again later", 0)
    if isinstance(error, requests.ConnectionError | requests.Timeout):
        return DownloadError(f"no answer: {cause}", "Check your network and proxy, and try again", 0)
    return DownloadError(str(error), "Check the address")


def _refused(response: requests.Response) -> DownloadError:
    code = response.status_code
    status = f"HTTP {code} {response.reason}".strip()
    if code in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return DownloadError(status, "The file is not at this address, so trying again will not help")
    if code < 500 and code not in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS):
        return DownloadError(status, "The server, or a proxy before it, refuses the request")
    wait = 0.0
    with suppress(InvalidHeader):
        wait = Retry().get_retry_after(response.raw) or 0
    trouble = "The server limits requests" if code == HTTPStatus.TOO_MANY_REQUESTS else "The server is in trouble"
    if wait > LONGEST_WAIT:
        return DownloadError(status, f"{trouble}: try again in {wait / 60:.0f} minutes")
    return DownloadError(status, f"{trouble}: try again later", wait)
