"""JSON as people and their editors save it, made into the JSON of the standard."""

import codecs
import itertools
import json
import re
import unicodedata

_STRING = r'"(?:[^"\\\n]|\\.)*+"'
_COMMENT = r"//[^\n]*|\#[^\n]*|/\*.*?(?:\*/|\Z)"
# Each takes a whole stretch that needs no change as one match, or a large file would cost a call for each string.
_LOOSE = re.compile(rf'(?P<fine>(?:{_STRING}|[^"/#\x80-\U0010ffff]++)++|"[^\n]*)|{_COMMENT}|[^\x00-\x7f]', re.DOTALL)
_TRAILING_COMMA = re.compile(rf'(?:{_STRING}|[^",]++|,(?!\s*+[\]}}]))++|"[^\n]*|(?<![\[{{,]),')
_NO_BRACKET = re.compile(rf'(?:{_STRING}|"[^\n]*|[^"\[\]{{}}]++)++')
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}
_BRACKET = re.compile(rf'{_STRING}|"[^\n]*|[\[\]{{}}]')
_NOT_NEWLINE = re.compile("[^\n]")
_JAPANESE_WORD = re.compile("[\u3040-\u30ff]|[\u4e00-\u9fff]{2}")
_KANA = re.compile("[\u3041-\u30ff]")
_HALF_WIDTH_KANA = re.compile("[\uff61-\uff9f]")
_ACCENT_IN_A_WORD = re.compile("[A-Za-z][^\x00-\x7f]|[^\x00-\x7f][a-z]")
_HINTS = {
    "`": "the ``` lines around pasted JSON are no part of it; delete them",
    "'": "JSON text takes double quotes, not single ones",
    **dict.fromkeys("“”‘’", 'these are curly quotes; JSON takes straight ones (")'),
}
_PLAINER = {
    "Expecting ',' delimiter": "a comma or a closing bracket is missing before this",
    "Expecting ':' delimiter": "a colon is missing after the key",
    "Expecting property name enclosed in double quotes": "a key in double quotes is expected here",
    "Expecting value": "a value is expected here; text needs double quotes",
    "Extra data": "the file goes on after its value has ended; several cards go in a list, [ ... ]",
    "Invalid control character at": "a text is not closed, or has a line break or a tab in it",
    "Unterminated string starting at": "this text is never closed",
    "Invalid \\escape": "a backslash must be doubled; in a path, write /",
}


def decode(raw: bytes) -> str | None:
    """UTF-8 or UTF-16, with or without a BOM, or Shift-JIS. None if it is none of them."""
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError:
        if raw.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return None
        try:
            text = raw.decode("cp932")
        except UnicodeDecodeError:
            return None
        # An accented letter of a Western code page can pass for half of a kanji.
        if _ACCENT_IN_A_WORD.search(text) and not _JAPANESE_WORD.search(text):
            return None
        if _HALF_WIDTH_KANA.search(text) and not _KANA.search(text) and _is_euc(raw):
            return None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _is_euc(raw: bytes) -> bool:
    """Read as Shift-JIS, EUC-JP turns into half-width kana without any fault."""
    try:
        return bool(_KANA.search(raw.decode("euc_jp")))
    except UnicodeDecodeError:
        return False


def tidy(text: str) -> str:
    """Blanks comments and trailing commas, and narrows full-width marks outside strings. Nothing moves."""
    return _TRAILING_COMMA.sub(lambda found: " " if found[0] == "," else found[0], _LOOSE.sub(_tidied, text))


def too_deep_at(text: str, deepest: int) -> int | None:
    if max(itertools.accumulate(map(_STEPS.__getitem__, _NO_BRACKET.sub("", text))), default=0) <= deepest:
        return None
    depth = 0
    for token in _BRACKET.finditer(text):
        if len(mark := token[0]) == 1 and mark != '"':
            depth += 1 if mark in "[{" else -1
            if depth > deepest:
                return token.start()
    return None


def explain(error: json.JSONDecodeError) -> str:
    if error.pos >= len(error.doc.rstrip()):
        return "the file ends too soon: a bracket is not closed" if error.doc.strip() else "the file is empty"
    cause = _HINTS.get(error.doc[error.pos]) or _PLAINER.get(error.msg, error.msg)
    return f"not valid JSON at column {error.colno}: {cause}"


def _tidied(found: re.Match[str]) -> str:
    token = found[0]
    if found["fine"]:
        return token
    if token[0] in "/#":
        return _NOT_NEWLINE.sub(" ", token)
    narrow = " " if token in "\ufeff\u200b" else "-" if token == "−" else unicodedata.normalize("NFKC", token)
    return narrow if len(narrow) == 1 else token
