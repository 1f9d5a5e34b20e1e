import base64
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from matplotlib.font_manager import findSystemFonts
from PIL import Image, ImageChops

import clockreplay as cr
from clockreplay.sharing.picture import geometry
from tests.helpers import PROGRAM, environment, game

HOSTILE = "</script><b>&amp; $code"
IN_NO_FONT = "\U0010fffd"  # it is for private use
HAS_EMOJI = any("emoji" in font.lower() for font in findSystemFonts())


def svg(cli, words, *more):
    assert cli(f"share -o deal.svg --force {words}", *more).code == 0
    return ElementTree.parse("deal.svg").getroot()


def of_class(root, name):
    return root.findall(f".//*[@class='{name}']")


@pytest.mark.parametrize(
    ("words", "faces"), [("", 0), ("--at 23", 23), ("--reveal", 52), ("--why", 12)]
)
def test_a_picture_holds_only_the_faces_that_it_shows(cli, words, faces):
    root = svg(cli, f"42 {words}")
    assert (len(of_class(root, "face")), len(of_class(root, "back"))) == (faces, 52 - faces)
    assert root.findtext("{*}desc").count("hidden card") == 52 - faces


def test_why_draws_twelve_arrows_and_marks_the_loop(cli):
    root = svg(cli, "42 --why")
    assert (len(of_class(root, "loop")), len(of_class(root, "arrow"))) == (2, 10)


def test_suits_need_no_font(cli):
    assert not set("".join(svg(cli, "42 --at end --reveal").itertext())) & set("♣♦♥♠")


def test_a_title_stays_text(cli):
    cli("deal 42 -o deal.yaml --title", HOSTILE)
    assert HOSTILE in [text.text for text in svg(cli, "deal.yaml").findall(".//{*}text")]


def test_the_senders_path_stays_out(cli):
    cli("deal 42 --fix -o private.yaml")
    for name in ("deal.svg", "deal.html"):
        cli(f"share private.yaml -o {name}")
        assert "private" not in Path(name).read_text("utf-8")


@pytest.mark.parametrize("rules", ["waste", "watch"])
def test_cards_stay_on_the_felt(rules):
    for position in (p for seed in range(20) for p in game(seed, rules).positions()):
        for spot in geometry.spots(position).values():
            assert 2 * abs(spot.x) + geometry.CARD_WIDTH < geometry.WIDTH
            assert 2 * abs(spot.y) + geometry.CARD_HEIGHT < geometry.HEIGHT


def test_a_png_has_its_text(cli):
    for name, title in (("a", "Café"), ("b", "Полдень")):
        cli(f"deal 42 -o {name}.yaml --title {title}")
        assert cli(f"share {name}.yaml -o {name}.png") == (0, "", "")
    with Image.open("a.png") as a, Image.open("b.png") as b:
        _, _, _, bottom = ImageChops.difference(a.convert("RGB"), b.convert("RGB")).getbbox()
    assert bottom < 120


def test_a_png_with_gaps_in_its_title_is_refused(cli):
    cli(f"deal 42 -o deal.yaml --title A{IN_NO_FONT}")
    cli("share deal.yaml -o deal.png").refused(f"can draw {IN_NO_FONT} ", ".svg")


@pytest.mark.parametrize(
    ("name", "start"), [("a.png", b"\x89PNG"), ("a.pdf", b"%PDF"), ("a.svg", b"<?xml")]
)
def test_the_chart_is_saved(cli, name, start):
    assert "exact odds" in cli(f"stats --games 500 --rules waste-once --plot {name}").out
    assert Path(name).read_bytes().startswith(start)


def write_font(path, letter, is_inked):
    """Write a font whose one letter is a square, or is listed but has no outline."""
    pen = TTGlyphPen(None)
    if is_inked:
        pen.moveTo((0, 0))
        for corner in ((0, 600), (600, 600), (600, 0)):
            pen.lineTo(corner)
        pen.closePath()
    font = FontBuilder(1000)
    font.setupGlyphOrder([".notdef", "letter"])
    font.setupCharacterMap({ord(letter): "letter"})
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "letter": pen.glyph()})
    font.setupHorizontalMetrics({".notdef": (700, 0), "letter": (700, 0)})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Made Up", "styleName": "Regular", "psName": "MadeUp"})
    font.setupOS2()
    font.setupPost()
    path.parent.mkdir()
    font.save(path)


@pytest.mark.skipif(sys.platform != "linux", reason="it installs a font as Linux does")
@pytest.mark.parametrize("is_inked", [True, False])
def test_a_letter_counts_as_drawn_only_if_it_really_comes_out(cli, tmp_path, is_inked):
    write_font(tmp_path / "fonts" / "made-up.ttf", IN_NO_FONT, is_inked)
    cli(f"deal 42 -o deal.yaml --title A{IN_NO_FONT}")
    command = [*PROGRAM, "share", "deal.yaml", "-o", "deal.png"]
    done = subprocess.run(
        command, env=environment(XDG_DATA_HOME=str(tmp_path)), capture_output=True
    )
    refused = (done.returncode == 2, b"no font here can draw" in done.stderr)
    assert (*refused, Path("deal.png").exists()) == (not is_inked, not is_inked, is_inked)


@pytest.mark.skipif(not HAS_EMOJI, reason="needs a font of emoji")
@pytest.mark.parametrize(
    ("title", "is_on_the_right"), [("Happy fiftieth 🎂", True), ("عيد ميلاد سعيد 🎂", False)]
)
def test_an_emoji_is_drawn_in_colour_beside_a_ligature(cli, title, is_on_the_right):
    cli("deal 42 -o deal.yaml --title", title)
    assert cli("share deal.yaml -o deal.png") == (0, "", "")
    with Image.open("deal.png") as picture:
        red, _, blue = picture.convert("RGB").crop((0, 0, picture.width, 100)).split()
    left, _, right, _ = ImageChops.subtract(red, blue, offset=-60).getbbox()
    assert 30 < right - left < 80
    assert (left > picture.width / 2) == is_on_the_right


def test_a_joined_emoji_is_never_split_and_direction_marks_are_kept(cli):
    family = "👨\u200d👩\u200d👧"
    lines = titled(cli, family * 30)
    assert (len(lines), {line.replace(family, "") for line in lines}) == (2, {""})
    assert titled(cli, "For \u2068Sam\u2069") == ["For \u2068Sam\u2069"]
    assert "For Sam" in cli("show deal.yaml").out


def test_a_title_that_imitates_a_deal_is_only_a_title(cli):
    other = base64.b64encode(b"seed: 1").decode()
    titled(cli, f'href="data:application/yaml;base64,{other}"')
    cli("share deal.yaml -o other.svg")
    assert cr.load("other.svg").seed == 42


def titled(cli, title):
    cli("deal 42 --force -o deal.yaml --title", title)
    return [text.text for text in svg(cli, "deal.yaml").findall(".//*[@id='title']/{*}text")]


def test_a_title_is_wrapped_and_each_line_runs_its_own_way(cli):
    assert " ".join(titled(cli, "A long title " * 15)) == ("A long title " * 15).strip()
    assert titled(cli, "مرحبا!\nHello   there") == ["\u202bمرحبا!\u202c", "Hello   there"]
    titled(cli, "word " * 200)
    assert "cut" in cli("share deal.yaml -o deal.svg --force").err


def test_why_draws_no_loops_under_the_colour_rules(cli):
    root = svg(cli, "42 --rules waste --why")
    assert (of_class(root, "loop"), "reuse" in "".join(root.itertext())) == ([], True)


def test_top_cards_are_marked(cli):
    assert len(of_class(svg(cli, "42 --reveal"), "top")) == 13


@pytest.mark.parametrize("name", ["deal.html", "deal.svg"])
def test_a_page_or_picture_opens_as_a_deal(cli, name):
    cli("deal 19 --rules watch --notes Hi --author Ann -o deal.yaml --title", HOSTILE)
    cli(f"share deal.yaml --at 9 -o {name}")
    assert cli(f"deal {name}") == cli("deal deal.yaml")


def test_a_page_with_no_deal_is_refused(cli):
    cli("play -", stdin="<!DOCTYPE html><p>5H</p>").refused("holds no deal")


def test_a_code_says_what_it_leaves_out(cli):
    cli("deal 19 --rules watch --title Hi -o deal.yaml")
    assert "pile 7 and the title" in cli("share deal.yaml --swap 7").err
    assert cli("share 19 --rules watch").err == ""


@pytest.mark.parametrize(
    ("name", "fate"), [("a.png", "leaves out"), ("a.svg", "hides in its source")]
)
def test_a_picture_says_what_became_of_the_notes_that_it_does_not_draw(cli, name, fate):
    outcome = cli(f"share 19 --title Hi --author Ann --notes Hello -o {name}")
    assert f"{fate} the author and notes" in outcome.err
