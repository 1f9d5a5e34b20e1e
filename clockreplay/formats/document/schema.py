"""Read a deal or game file from its tree: the meaning of each key."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TypeGuard

from clockreplay.errors import InputError
from clockreplay.formats import limits
from clockreplay.formats.document.keys import (
    GAME_KEYS,
    MOVE_KEYS,
    NOTE_KEYS,
    RESULT_KEYS,
    VERSION,
    VERSION_WITH_UNSEEN,
    check_note,
    is_note,
    is_ours,
    refuse_near_miss,
)
from clockreplay.formats.document.piles import card_text, pile_number, read_piles
from clockreplay.formats.document.tree import Entries, Items, Node, Scalar, by_key, is_null, text_of
from clockreplay.formats.lines import Warn
from clockreplay.formats.notation.assemble import NoDealError, from_piles
from clockreplay.formats.notation.cells import column_name, move_from_cells, result_from_cells
from clockreplay.formats.notation.numbers import bottom_first
from clockreplay.game.deal import Deal
from clockreplay.game.dealer import parse_seed
from clockreplay.game.record import LoggedMove, LoggedResult, Record, same_card, seeded
from clockreplay.game.rules import Rules
from clockreplay.phrases import quote, series

# Data tools write 42 as 42.0. Past 15 digits they may have rounded it, so that is refused.
_WITH_POINT = re.compile(r"^([0-9]{1,15})\.0+$")
_KEYS_OF_A_MOVE = (*MOVE_KEYS, "rank", "suit")


def is_our_document(tree: Node, has_its_deal: bool) -> TypeGuard[Entries]:
    """Tell whether no key of another program's could hold the deal or the moves."""
    keys = [key.text for key, _ in tree.pairs] if isinstance(tree, Entries) else [""]
    return all(map(is_ours, keys)) or (has_its_deal and "piles" in map(str.lower, keys))


class Document:
    """Give the meaning of each key in a deal or game file, as it is asked for."""

    def __init__(self, root: Entries, warn: Warn, comments: Sequence[str] = ()) -> None:
        self.root, self.warn, self.comments = root, warn, comments
        self.values = by_key(root)
        # A newer file may have keys that look like mistakes, so its version is told first.
        _check_version(self.get("version"))

    def check_keys(self, used: Collection[str] = ()) -> None:
        """Refuse misspelt keys, and note unknown ones, except those whose cards were `used`."""
        unknown = [
            key for key, _ in self.root.pairs if not is_ours(key.text) and key.text not in used
        ]
        for key in unknown:
            refuse_near_miss(key.text, GAME_KEYS + NOTE_KEYS, key.line)
            self.warn(f"left out the unknown key {quote(key.text)}; start it with x- to keep it")

    def get(self, key: str) -> Node | None:
        node = self.values.get(key)
        return None if node is None or is_null(node) else node

    def record(self, given: Record | None = None) -> Record:
        """Return the file's deal with its moves and result, or those alone with a `given` deal."""
        self.check_keys()
        if given is None:
            cards = self._cards()
            self._refuse_another_deals_seed(cards)
            return replace(self.around(cards), moves=self.moves(), result=self.result())
        if not self.has_a_game:
            raise InputError("this is a deal, with no moves to check", "Give the game's log.")
        if self.get("piles") and self._cards().deal != given.deal:
            self.warn("the log holds other piles than --deal, and was checked against --deal")
        rules = self.rules() or given.rules
        return replace(given, rules=rules, moves=self.moves(), result=self.result())

    @property
    def has_a_game(self) -> bool:
        return "moves" in self.values or "result" in self.values

    def around(self, cards: Record) -> Record:
        """Return the cards with this file's rules and notes, and its seed if that fits them."""
        seed = self._seed()
        if (
            seed is not None
            and cards.seed is None
            and (cards.unseen or cards.deal != Deal.from_seed(seed))
        ):
            self.warn(f"the cards are not those of seed {seed}, so the seed was dropped")
            seed = None
        return replace(cards, seed=seed, rules=self.rules() or cards.rules, notes=self._notes())

    def rules(self) -> Rules | None:
        if (node := self.get("rules")) is None:
            return None
        try:
            return Rules.parse(text_of(node, "rules"))
        except InputError as error:
            raise error.at(line=node.line) from None

    def moves(self) -> tuple[LoggedMove, ...] | None:
        return _moves(self.values["moves"], self.warn) if "moves" in self.values else None

    def result(self) -> LoggedResult | None:
        return result_from_tree(node, self.warn) if (node := self.get("result")) else None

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
        written, unseen = read_piles(piles, self.warn)
        directions = {bottom_first([comment]) for comment in self.comments}
        if directions >= {True, False}:
            problem = "one comment lists the piles from the top, and another from the bottom"
            raise InputError(problem, "Delete the one that is wrong.")
        if True in directions:
            self.warn("a comment says bottom card first, so the piles were read that way")
            written = {pile: (line, cards[::-1]) for pile, (line, cards) in written.items()}
        return replace(from_piles(written, self.warn), unseen=unseen)

    def _refuse_another_deals_seed(self, cards: Record) -> None:
        """Refuse a seed that has little to do with the piles, since either may be meant."""
        if (seed := self._seed()) is None or cards.seed is not None:
            return
        pairs = zip(cards.deal.deck, Deal.from_seed(seed).deck, strict=True)
        kept = [same_card(*pair, cards.suited) for pair in pairs if pair[0] not in cards.unseen]
        if 2 * sum(kept) < len(kept):
            raise InputError(
                f"seed {seed} and the piles are two different deals",
                f"Delete this line to play the piles, or delete the piles to play seed {seed}.",
                line=self.values["seed"].line,
            )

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
            if is_note(name) and isinstance(node, Scalar) and node.comment:
                lost = quote(node.comment)
                self.warn(f'" #" starts a comment, so {name} lost {lost}; put its text in quotes')
            if is_note(name) and not (is_null(node) and not text_of(node, name)):
                name = name.lower() if name.lower() in NOTE_KEYS else name
                notes[name] = check_note(name, text_of(node, name[:40]), node.line)
        return notes


def _check_version(node: Node | None) -> None:
    if node is None:
        return
    text = text_of(node, "version").strip()
    version = float(text) if re.fullmatch(r"[0-9]+(\.[0-9]+)?", text) else 0
    if version > VERSION_WITH_UNSEEN:
        raise InputError(
            f"this file is version {text[:20]}, and this clockreplay reads 1 and 2",
            "Please upgrade clockreplay to open it.",
            line=node.line,
        )
    if version not in (VERSION, VERSION_WITH_UNSEEN):
        raise InputError(f"{quote(text)} is not a version", f"Write {VERSION}.", line=node.line)


def _moves(node: Node, warn: Warn) -> tuple[LoggedMove, ...]:
    if is_null(node):
        return ()
    if not isinstance(node, Items):
        raise InputError("moves is not a list", "Start each move with a dash.", line=node.line)
    limits.check_moves(len(node.items), node.line)
    return tuple(move_from_cells(_move_cells(item, warn), item.line) for item in node.items)


def _move_cells(node: Node, warn: Warn) -> dict[str, str]:
    if not isinstance(node, Entries):
        return {"card": card_text(node)}
    named = [(key._replace(text=column_name(key.text) or key.text), v) for key, v in node.pairs]
    given = _known_values(node._replace(pairs=named), _KEYS_OF_A_MOVE, "a move", warn)
    return {name: card_text(value) for name, value in given.items()}


def result_from_tree(node: Node, warn: Warn) -> LoggedResult | None:
    """Return what a result states, or None if it states nothing that could be checked."""
    if not isinstance(node, Entries):
        raise InputError("result has no keys", f"Give {series(RESULT_KEYS)}.", line=node.line)
    given = _known_values(node, RESULT_KEYS, "the result", warn)
    result = result_from_cells({k: text_of(v, k) for k, v in given.items()}, node.line)
    return None if result == LoggedResult(node.line) else result


def _known_values(node: Entries, keys: Sequence[str], owner: str, warn: Warn) -> dict[str, Node]:
    """Return the values of these keys. Any other key is refused or noted, unless it is a note."""
    for key, _ in node.pairs:
        if (name := key.text.strip().lower()) not in keys and not is_note(name):
            refuse_near_miss(key.text, keys, key.line)
            warn(f"the key {quote(key.text)} of {owner} is unknown, so it was not checked")
    return {name: v for name, v in by_key(node).items() if name in keys and not is_null(v)}
