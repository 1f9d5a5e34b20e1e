"""Tell our YAML files from a printout that also has colons, such as `Seed: 7` or `Piles:`."""

import re

from clockreplay.formats.document.keys import is_note, is_ours
from clockreplay.formats.lines import indent
from clockreplay.formats.notation.spelling import LIKE_A_CARD
from clockreplay.formats.share_code import holds_code

KEY = re.compile(
    r"""
    [\s-]*+                                         # an indent, or the dash of a list
    ["']?(?P<name>[^\s:"'{\[][^:"']{0,100}?)["']?   # the name, perhaps in quotes
    \s{0,9}:(?P<value>.*)
    """,
    re.VERBOSE,
)
_LIKE_A_NESTED_VALUE = re.compile(
    r"""
      ^\s*-         # - 5D
    | [\[\]{}]      # 1: [TS, 9D, 4C, 5H]
    | ,\s*$         # TS, 9D,
    """,
    re.VERBOSE,
)
_DEAL_KEYS = {"piles", "seed"}
_MOST_FOREIGN_KEYS_WITH_CARDS = 1  # `deck: 5H TC …` may be one; `Pile 1: …`, `Pile 2: …` is text


def is_a_list_of_mappings(lines: list[str], start: str) -> bool:
    """Tell whether the lines are items such as `- card: 5D` or `- seed: 42`, and nothing else.

    `start` is the first lines run together, in small letters and without their spaces.
    """
    if not re.match(r"-\{?[a-z_-]+:", start):
        return False
    margin = _margin_of(lines)
    return all(_is_an_item(line) or indent(line) > margin for line in lines)


def names_a_deal(lines: list[str]) -> bool:
    """Tell a list of deals, with `piles:` or `seed:` in it, from a list of moves."""
    return any(re.search(r"(?i)\b(piles|seed)\s*:", line) for line in lines)


def is_our_mapping(lines: list[str]) -> bool:
    """Tell whether the lines are a deal file or a game file."""
    ours = _our_keys(lines)
    if not ours or _is_a_message_with_a_code(lines, ours):
        return False
    if _states_its_version(ours):
        return True
    if not any(map(LIKE_A_CARD.search, lines)):
        return _has_a_deal_key(ours) or all(map(KEY.fullmatch, lines))  # `seed: 42`, `title: Hi`
    return not _tells_its_game_in_prose(ours) and _cards_stand_where_ours_would(lines, ours)


def _our_keys(lines: list[str]) -> dict[str, str]:
    """Return each key of ours as it is written, with the rest of its line.

    Letter case is a clue, since we write `piles:` where a program prints `Piles:`.
    """
    keys = filter(None, map(KEY.fullmatch, lines))
    return {key["name"]: key["value"].strip() for key in keys if is_ours(key["name"])}


def _has_a_deal_key(ours: dict[str, str]) -> bool:
    return any(name.lower() in _DEAL_KEYS for name in ours)


def _is_a_message_with_a_code(lines: list[str], ours: dict[str, str]) -> bool:
    """Tell whether it is like an email, with `Date: Monday` above `Try clock1-aabhe…`."""
    return any(map(holds_code, lines)) and not _has_a_deal_key(ours)


def _states_its_version(ours: dict[str, str]) -> bool:
    """Tell whether it has our `version: 1`, or a `Version: 1` beside `piles:` or `seed:`."""
    return "version" in ours or ("version" in map(str.lower, ours) and _has_a_deal_key(ours))


def _tells_its_game_in_prose(ours: dict[str, str]) -> bool:
    """Tell whether it has a heading `Moves:`, or a line such as `Result: You lose`."""
    values = (value for name, value in ours.items() if name.lower() in ("moves", "result"))
    return "Moves" in ours or any(value[:1] not in ("", "[", "{") for value in values)


def _cards_stand_where_ours_would(lines: list[str], ours: dict[str, str]) -> bool:
    """Tell whether every card is the value of a key. A note may say what it likes."""
    margin = _margin_of(lines)
    foreign_keys_with_cards, is_in_a_note = 0, False
    for line in lines:
        key = KEY.fullmatch(line)
        is_top_level = indent(line) == margin and not _is_an_item(line)
        if is_top_level:
            is_in_a_note = bool(key and is_note(key["name"]))
        has_cards = not is_in_a_note and bool(LIKE_A_CARD.search(line))
        if not is_top_level:
            if has_cards and not _is_a_nested_value(line):
                return False
        elif key is None:
            if _is_a_sentence(line, has_cards, beside_piles="piles" in ours):
                return False
        elif has_cards and not is_ours(key["name"]):
            foreign_keys_with_cards += 1
    return foreign_keys_with_cards <= _MOST_FOREIGN_KEYS_WITH_CARDS


def _is_a_nested_value(line: str) -> bool:
    """Tell an indented `- 5D` or `1: TS 9D 4C 5H` from an indented `Turned 5D`."""
    return bool(_LIKE_A_NESTED_VALUE.search(line)) or line.count(":") == 1


def _is_a_sentence(line: str, has_cards: bool, beside_piles: bool) -> bool:
    """Tell whether a line with no key, such as `Turned 5D`, shows that this is a printout.

    Beside our own `piles:`, a stray `Hello` is rather a slip, of which the YAML reader will tell.
    """
    closes_a_bracket = line.lstrip().startswith(("]", "}"))
    return not closes_a_bracket and (has_cards or not beside_piles)


def _is_an_item(line: str) -> bool:
    return line.lstrip().startswith("-")


def _margin_of(lines: list[str]) -> int:
    return min(map(indent, lines), default=0)
