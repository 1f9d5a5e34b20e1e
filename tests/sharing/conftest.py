import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright


def find_browser(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        give_up(f"this test needs {names[0]}, and there is none on the PATH")
    return path


@pytest.fixture(scope="session")
def browser():
    path = find_browser("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser, cli):
    """Opens a shared deal on a phone. Any other request, or any error, fails the test."""
    trouble, contexts = [], []

    def open_page(words, **settings):
        assert cli(f"share {words} -o deal.html --force").code == 0
        address = Path("deal.html").resolve().as_uri()
        phone = {
            "viewport": {"width": 390, "height": 720},
            "has_touch": True,
            "reduced_motion": "reduce",
        }
        contexts.append(browser.new_context(**phone | settings))
        page = contexts[-1].new_page()
        page.on("request", lambda request: request.url == address or trouble.append(request.url))
        page.on("console", lambda message: trouble.append(message.text))
        page.on("pageerror", trouble.append)
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert trouble == []
