from collections import Counter

from tests.helpers import ROOT

MODULES = list((ROOT / "clockreplay").rglob("*.py"))


def test_no_folder_is_too_full_to_take_in():
    [(folder, modules)] = Counter(path.parent for path in MODULES).most_common(1)
    assert modules <= 14, folder


def test_no_two_modules_differ_by_a_plural():
    names = {path.stem for path in MODULES}
    assert [name for name in names if f"{name}s" in names] == []
