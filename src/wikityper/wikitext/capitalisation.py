"""How an article writes its own title in the middle of a sentence: the best single sign of a name."""

import re

# After a word or a comma and a space, then perhaps quotes or the brackets of a link.
# It is matched backwards, from the name.
_MID_SENTENCE = re.compile(r"['\"\[(«]* '*[\w,;\]]")
_WORD_END = re.compile(r"s?(?![\w|])")
_LOOK_BACK = 10
_SHORTEST = 2


def count_uses(name: str, text: str) -> tuple[int, int]:
    """Uses of `name` that do not open a sentence: with a capital first letter, and with a small one."""
    upper, lower, rest = name[:1].upper(), name[:1].lower(), name[1:]
    if upper == lower or len(name) < _SHORTEST:
        return 0, 0
    capitalised = small = 0
    at = text.find(rest, 1)
    while at > 0:
        first, end = text[at - 1], at + len(rest)
        if (
            first in (upper, lower)
            and _WORD_END.match(text, end)
            and _MID_SENTENCE.match(text[max(0, at - _LOOK_BACK) : at - 1][::-1])
        ):
            capitalised += first == upper
            small += first == lower
        at = text.find(rest, end)
    return capitalised, small
