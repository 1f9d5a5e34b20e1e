"""A game and a set of puzzles in Firefox and in WebKit, with scripts on and off."""

import os
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from marionette_driver.marionette import Marionette
from selenium import webdriver

import clockreplay as cr
from tests.helpers import slow
from tests.sharing.conftest import find_browser

pytestmark = slow

SHOWN = (
    "return [...document.querySelectorAll('{}')].find((one) => one.getBoundingClientRect().width)"
)
CARD_WIDTH = "return parseFloat(getComputedStyle(document.querySelector('.cards svg')).width)"
CARDS_TURNED = """return [...document.querySelectorAll('.current:checked ~ .game .cards b')]
  .filter((card) => getComputedStyle(card).getPropertyValue('--begun') === '1').length"""


@contextmanager
def firefox(scripts, folder):
    path = find_browser("firefox-esr", "firefox")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = {"gecko_log": str(folder / "log"), "prefs": {"javascript.enabled": scripts}}
    driver = Marionette(bin=path, port=port, headless=True, **settings)
    try:
        driver.start_session()
        yield driver, driver.navigate
    finally:
        driver.cleanup()


@contextmanager
def webkit(scripts, folder):
    path = find_browser("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    options.add_argument(f"--enable-javascript-markup={str(scripts).lower()}")
    with virtual_screen() as display:
        env = os.environ | {"DISPLAY": display, "HOME": str(folder)}
        service = webdriver.WebKitGTKService(path, env=env)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            yield driver, driver.get


@contextmanager
def virtual_screen():
    command = [find_browser("Xvfb"), "-displayfd", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@pytest.fixture(params=[True, False], ids=["scripts", "no-scripts"])
def scripts(request):
    return request.param


@pytest.fixture(params=[firefox, webkit], ids=["firefox", "webkit"])
def visit(request, scripts, cli, tmp_path_factory):
    with request.param(scripts, tmp_path_factory.mktemp("browser")) as (driver, go_to):

        def open_page(words):
            assert cli(f"share {words} -o deal.html --force").code == 0
            go_to("about:blank")
            go_to(Path("deal.html").resolve().as_uri())
            return driver

        yield open_page


def shown(page, selector):
    return page.execute_script(SHOWN.format(selector))


def click(page, *selectors):
    for selector in selectors:
        shown(page, selector).click()


def play_on(page):
    while pile := shown(page, ".glowing label"):
        pile.click()
    return shown(page, ".outcome h2").text


def test_the_table_follows_every_move_of_a_game(visit, scripts):
    page = visit("85")
    assert bool(shown(page, ".auto")) == scripts
    click(page, ".next label", ".next label", ".back label")
    assert "51 face down" in shown(page, ".progress p").text
    assert page.execute_script(CARD_WIDTH) > 42
    for move in cr.play(cr.Deal.from_seed(85)).moves[1:]:
        click(page, ".glowing label")
        assert page.execute_script(CARDS_TURNED) == move.n
    assert play_on(page) == "You won!"


def test_a_set_of_puzzles_is_scored(visit, scripts):
    Path("set.yaml").write_text("seed: 19\nrules: watch\n---\nseed: 57\nrules: watch")
    page = visit("set.yaml --puzzle")
    click(page, ".offer.t11", ".confirm label")
    assert play_on(page) == "Not pile 11."
    click(page, ".retry label")
    assert shown(page, ".confirm span").text == "Pick a pile"
    click(page, ".offer.t7", ".confirm label")
    assert play_on(page) == "You won!"
    if scripts:
        page = visit("set.yaml --puzzle")
    click(page, ".tally")
    assert shown(page, ".mark i, .mark em").text == ("solved later" if scripts else "solved")
    time.sleep(0.6)  # Close lies where the total was, and this is no second tap
    click(page, ".leave")
    assert shown(page, ".brand").text.startswith("2 of 2" if scripts else "1 of 2")
