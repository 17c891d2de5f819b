"""Serves the built site to a real Chromium, and fails any test in which the page misbehaves.

For speed, service workers are off unless a test is marked `service_worker`, and CPython stands in
for Pyodide unless it has that mark or `pyodide`.
"""

import re

import pytest
from playwright.sync_api import expect

from scripts.chromium import launch_options
from tests.host import Host, built_site

# Long enough for Python to start on a busy machine.
expect.set_options(timeout=30_000)

REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
  reportError(new Error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`)))"""
NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker"


class Problems:
    """Uncaught errors, breaches of the Content-Security-Policy and requests to other origins."""

    def __init__(self, origin):
        self.origin = origin
        self.seen = []
        self.expected = []

    def expect(self, pattern):
        """The test now fails unless a problem matches, and passes in spite of those that do."""
        self.expected.append(re.compile(pattern))

    def watch(self, context):
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("weberror", lambda event: self.seen.append(self._describe(event.error)))
        context.on("request", self._check_request)

    def check(self):
        unexpected = [
            text for text in self.seen if not any(rule.search(text) for rule in self.expected)
        ]
        assert not unexpected, "\n".join(unexpected)
        for rule in self.expected:
            assert any(map(rule.search, self.seen)), f"no problem matched {rule.pattern!r}"

    def _check_request(self, request):
        if not request.url.removeprefix("blob:").startswith((self.origin, "data:")):
            self.seen.append(f"Request to another origin: {request.url}")

    @staticmethod
    def _describe(error):
        return error.stack or error.message


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {**browser_type_launch_args, **launch_options(prefer_shell=True)}


@pytest.fixture
def site():
    """The folder to serve. Override it to serve another."""
    return built_site()


@pytest.fixture
def server(site, request):
    real = any(map(request.node.get_closest_marker, ("pyodide", "service_worker")))
    with Host(site, pyodide=real) as host:
        yield host


@pytest.fixture
def base_url(server):
    return server.url


@pytest.fixture
def browser_context_args():
    """Playwright's own would tie `base_url` to the whole run."""
    return {}


@pytest.fixture
def problems(server):
    problems = Problems(server.url)
    yield problems
    problems.check()


@pytest.fixture
def new_context(problems, new_context, base_url, request):
    """A fresh browser profile. It takes Playwright's options, such as `has_touch`."""

    def watched(**options):
        context = new_context(base_url=base_url, **{"locale": "en-GB", **options})
        problems.watch(context)
        if not request.node.get_closest_marker("service_worker"):
            context.add_init_script(NO_SERVICE_WORKER)
        return context

    return watched
