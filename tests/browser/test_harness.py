"""The watch that conftest.py keeps on every browser test really sees what it should."""

import pytest
from playwright.sync_api import Error, expect

from tests.host import Host


def test_an_uncaught_error_is_a_problem(page, context, problems):
    page.goto("manifest.json")
    with context.expect_event("weberror"):
        page.evaluate("() => { setTimeout(() => { throw new Error('oops') }) }")
    with pytest.raises(AssertionError, match="oops"):
        problems.check()
    problems.expect("oops")


def test_the_page_forbids_inline_script_and_style(page, problems):
    problems.expect("CSP violation: script-src")
    problems.expect("CSP violation: style-src")
    page.goto("./")
    for tag, text in ("script", "document.title = 'ran'"), ("style", "html { display: none }"):
        with page.expect_event("pageerror"):
            page.evaluate(
                "([tag, textContent]) => "
                "document.head.append(Object.assign(document.createElement(tag), { textContent }))",
                [tag, text],
            )
    expect(page).not_to_have_title("ran")


def test_a_request_to_another_origin_is_a_problem(page, site, problems):
    problems.expect("another origin")
    with Host(site) as other:
        page.goto(f"{other.url}manifest.json")


def test_a_stopped_server_answers_nothing_until_it_starts_again(page, server):
    status = "fetch('manifest.json').then((response) => response.status)"
    page.goto("manifest.json")
    server.stop()
    with pytest.raises(Error, match="Failed to fetch"):
        page.evaluate(status)
    server.start()
    assert page.evaluate(status) == 200
