"""Makes a text safe for the YAML parser without moving a line or a column."""

import re

_ODD_SPACES = dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x3000], " ")
# YAML takes these for line breaks, and editors do not. Noncharacters stand in for them.
_FALSE_BREAKS, _STAND_INS = "\x85\u2028\u2029", "\ufdd0\ufdd1\ufdd2"
_HIDE = _ODD_SPACES | str.maketrans(_FALSE_BREAKS, _STAND_INS)
_UNHIDE = str.maketrans(_STAND_INS, _FALSE_BREAKS)
# libyaml rejects the surrogate pairs with which JSON escapes an emoji.
_HIDDEN_BACKSLASH = "\ufdd3"
_SURROGATE = r"(?i)\\\\|\\(ud[89a-f][0-9a-f]{2})"
_MARKER = re.compile(r"-{3,}")
# Tabs that indent nothing: on a blank line, or before JSON.
_IDLE_TABS = r"(?m)^[ \t]++$|\A\s++(?=[\[{])"


def parser_input(text: str) -> tuple[str, bool]:
    """The text to parse, and whether its scalars then need `restore`."""
    if marker := _MARKER.match(text):
        text = "---".ljust(marker.end()) + text[marker.end() :]
    if "```" in text or text.startswith("...\n"):
        text = re.sub(r"(?m)^```[a-zA-Z]* *$|\A\.\.\.$", "", text)
    if "\t" in text:
        text = re.sub(_IDLE_TABS, lambda found: found[0].replace("\t", " "), text)
    if "%" in text:
        # A directive comes before the `---` of its game, so it lands in the one before.
        text = re.sub(r"(?m)^%YAML .*", "", text)
    if not text.isascii():
        text = text.translate(_HIDE)
    if "\\u" in text:
        text = re.sub(_SURROGATE, lambda m: _HIDDEN_BACKSLASH + m[1] if m[1] else m[0], text)
    return text, any(hidden in text for hidden in _STAND_INS + _HIDDEN_BACKSLASH)


def restore(value: str, *, double_quoted: bool) -> str:
    value = value.translate(_UNHIDE)
    if not double_quoted:
        return value.replace(_HIDDEN_BACKSLASH, "\\")
    halves = re.sub(_HIDDEN_BACKSLASH + "u([0-9a-fA-F]{4})", lambda m: chr(int(m[1], 16)), value)
    return halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
