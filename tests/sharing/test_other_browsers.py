"""One game and one puzzle in Firefox, with scripts on and off."""

import socket
from pathlib import Path

import pytest
from marionette_driver.marionette import Marionette

from tests.helpers import slow
from tests.sharing.conftest import find_browser

pytestmark = slow


@pytest.fixture(scope="module", params=[True, False], ids=["scripts", "no-scripts"])
def firefox(request, tmp_path_factory):
    path, folder = find_browser("firefox-esr", "firefox"), tmp_path_factory.mktemp("firefox")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = {"gecko_log": str(folder / "log"), "prefs": {"javascript.enabled": request.param}}
    driver = Marionette(bin=path, port=port, headless=True, **settings)
    try:
        driver.start_session()
        driver.runs_scripts = request.param
        yield driver
    finally:
        driver.cleanup()


def shown(firefox, selector):
    return firefox.execute_script(
        "return [...document.querySelectorAll(arguments[0])]"
        ".find((one) => one.getBoundingClientRect().width)",
        [selector],
    )


def play_on(firefox):
    while pile := shown(firefox, ".glowing label"):
        pile.click()
    return shown(firefox, ".outcome h2").text


def test_a_game(firefox, cli):
    cli("share 85 -o deal.html")
    firefox.navigate(Path("deal.html").resolve().as_uri())
    assert bool(shown(firefox, ".auto")) == firefox.runs_scripts
    for button in (".next", ".next", ".back"):
        shown(firefox, f"{button} label").click()
    assert "51 face down" in shown(firefox, ".progress p").text
    assert shown(firefox, ".cards svg").rect["width"] > 42
    assert play_on(firefox) == "You won!"


def test_a_puzzle(firefox, cli):
    cli("share 19 --rules watch --puzzle -o deal.html")
    firefox.navigate(Path("deal.html").resolve().as_uri())
    for pile, outcome in ((11, "Not pile 11."), (7, "You won!")):
        shown(firefox, f".offer.t{pile}").click()
        shown(firefox, ".confirm label").click()
        assert play_on(firefox) == outcome
        if pile == 11:
            shown(firefox, ".retry").click()
