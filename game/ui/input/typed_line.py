"""A line of text as it is typed, pasted and erased."""

import unicodedata


class TypedLine:
    def __init__(self, text: str, longest: int) -> None:
        self.text, self.longest = "", longest
        self.untouched = False
        self.add(text)
        self.untouched = bool(self.text)
        """The text that it opened with goes as a whole, as a selection would."""

    def add(self, letters: str) -> bool:
        """False if any was left out. Full-width letters, as a Japanese keyboard gives them, become plain ones."""
        plain = unicodedata.normalize("NFKC", letters)
        usable = "".join(letter for letter in plain if letter.isprintable())
        if usable:
            whole = ("" if self.untouched else self.text) + usable
            self.text, self.untouched = whole[: self.longest], False
            return usable == plain and len(whole) <= self.longest
        return False

    def erase(self) -> None:
        self.text, self.untouched = "" if self.untouched else self.text[:-1], False
