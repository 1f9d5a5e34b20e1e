"""A tree to a record: the meaning of each key in a deal or game file."""

import re
from dataclasses import replace
from difflib import get_close_matches

from clockreplay.errors import InputError
from clockreplay.formats.assemble import NoDealError, Written, from_piles, repeated_pile
from clockreplay.formats.document.keys import GAME_KEYS, NOTE_KEYS, VERSION, check_note, is_note
from clockreplay.formats.document.moves import moves_from_tree, result_from_tree
from clockreplay.formats.document.tree import Entries, Items, Node, Scalar, by_key, is_null, text_of
from clockreplay.formats.lines import Remark
from clockreplay.formats.spelling import faces, pile_number, scan
from clockreplay.game.deal import Deal
from clockreplay.game.dealer import parse_seed
from clockreplay.game.record import Face, LoggedMove, LoggedResult, Record, seeded
from clockreplay.game.rules import Rules
from clockreplay.phrases import plural, quote

# Data tools write 42 as 42.0. Past 15 digits they may have rounded it, so that is refused.
_WITH_POINT = re.compile(r"^([0-9]{1,15})\.0+$")


class Document:
    """A file's keys, checked as a set. Each value is read when it is asked for."""

    def __init__(self, root: Node, remark: Remark) -> None:
        if not isinstance(root, Entries):
            raise NoDealError(
                "found no keys", "A deal file has keys such as piles: or seed:.", line=root.line
            )
        if root.pairs and all(pile_number(key.text) or key.text == "0" for key, _ in root.pairs):
            root = Entries(root.line, [(Scalar(root.line, "piles"), root)])
        self.root = root
        self.remark = remark
        self.values = by_key(root)
        # A newer file may have keys that look like mistakes, so its version is told first.
        _check_version(self.get("version"))
        for key, _ in root.pairs:
            self._check_key(key)

    def get(self, key: str) -> Node | None:
        node = self.values.get(key)
        return None if node is None or is_null(node) else node

    def record(self) -> Record:
        return replace(
            self._cards(),
            rules=self.rules() or Rules.CLASSIC,
            notes=self._notes(),
            moves=self.moves(),
            result=self.result(),
        )

    def rules(self) -> Rules | None:
        if (node := self.get("rules")) is None:
            return None
        try:
            return Rules.parse(text_of(node, "rules"))
        except InputError as error:
            raise error.at(line=node.line) from None

    def moves(self) -> tuple[LoggedMove, ...] | None:
        return moves_from_tree(self.values["moves"]) if "moves" in self.values else None

    def result(self) -> LoggedResult | None:
        return result_from_tree(node) if (node := self.get("result")) else None

    def _check_key(self, key: Scalar) -> None:
        name = key.text.strip().lower()
        if name in GAME_KEYS or is_note(name):
            return
        if near := get_close_matches(name[:40], GAME_KEYS + NOTE_KEYS, n=1, cutoff=0.75):
            raise InputError(
                f"{quote(key.text)} is not a key",
                f"Did you mean {near[0]}? A key of your own starts with x-.",
                line=key.line,
            )
        self.remark(f"left out the unknown key {quote(key.text)}; start it with x- to keep it")

    def _cards(self) -> Record:
        seed, piles = self._seed(), self.get("piles")
        if piles is None:
            if seed is None:
                raise NoDealError(
                    "found neither piles nor seed",
                    "A deal needs one of them, with each pile indented under piles:.",
                    line=self.root.line,
                )
            if any(pile_number(key) for key in self.values):
                line = next(key.line for key, _ in self.root.pairs if pile_number(key.text))
                raise InputError("this pile is not under piles:", "Indent it.", line=line)
            return seeded(seed)
        record = from_piles(_piles(piles), self.remark)
        if seed is not None and record.deal != Deal.from_seed(seed):
            self.remark(f"the piles are not those of seed {seed}, so the seed was dropped")
            return record
        return replace(record, seed=seed)

    def _seed(self) -> int | None:
        if (node := self.get("seed")) is None:
            return None
        try:
            return parse_seed(_WITH_POINT.sub(r"\1", text_of(node, "seed")))
        except InputError as error:
            raise error.at(line=node.line) from None

    def _notes(self) -> dict[str, str]:
        notes = {}
        for key, node in self.root.pairs:
            name = key.text.strip()
            if is_note(name) and not (is_null(node) and not text_of(node, name)):
                name = name.lower() if name.lower() in NOTE_KEYS else name
                notes[name] = check_note(name, text_of(node, name[:40]), node.line)
        return notes


def _check_version(node: Node | None) -> None:
    if node is None:
        return
    text = text_of(node, "version").strip()
    version = float(text) if re.fullmatch(r"[0-9]+(\.[0-9]+)?", text) else 0
    if version > VERSION:
        raise InputError(
            f"this file is version {text[:20]}, and this clockreplay reads version {VERSION}",
            "Please upgrade clockreplay to open it.",
            line=node.line,
        )
    if version != VERSION:
        raise InputError(f"{quote(text)} is not a version", f"Write {VERSION}.", line=node.line)


def _piles(node: Node) -> dict[int, Written]:
    if isinstance(node, Items) and len(node.items) == 13:
        return {n: (pile.line, _cards(pile)) for n, pile in enumerate(node.items, 1)}
    if not isinstance(node, Entries):
        found = plural(len(node.items), "item") if isinstance(node, Items) else "a single value"
        raise InputError(
            f"piles holds {found}", "List 13 piles, as in 1: [TS, 9D, 4C, 5H].", line=node.line
        )
    piles: dict[int, Written] = {}
    for key, pile in node.pairs:
        number = pile_number(key.text)
        if number is None:
            advice = "Number the piles from 1 to 13, where 13 is the centre."
            raise InputError(f"{quote(key.text)} is not a pile", advice, line=key.line)
        if number in piles:
            raise repeated_pile(number, piles[number][0], key.line)
        piles[number] = (key.line, _cards(pile))
    return piles


def _cards(pile: Node) -> list[Face]:
    return [
        face
        for node in (pile.items if isinstance(pile, Items) else [pile])
        for face in faces(scan(_card_text(node)), node.line)
    ]


def _card_text(node: Node) -> str:
    """A card may also be a pair, or a mapping such as `{rank: 5, suit: H}`."""
    if isinstance(node, Scalar):
        return node.text
    parts = node.items if isinstance(node, Items) else [value for _, value in node.pairs]
    return " ".join(map(_card_text, parts))
