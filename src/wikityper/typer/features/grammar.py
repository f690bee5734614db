"""The little grammar that finds the noun in "X is a small town in Y" and in "Towns in Y"."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Grammar:
    copula: str
    """A regex for what stands between the name and its definition."""
    determiners: str = ""
    phrase_ends: str = ""
    """The words that end a noun phrase: prepositions, relative pronouns, common participles."""
    head_last: bool = False
    """Whether a noun phrase ends with its head, as in English, or starts with it, as in French."""
    stem: int = 6
    """How many letters of a word to keep. It stands in for a stemmer in any language."""


_DASH = "[—–] "
_ENGLISH = Grammar(
    copula=r"(?:is|was|are|were|has been|refers to|refer to|denotes|describes|means) ",
    determiners="a an the one of any some also either",
    phrase_ends="""
    about above across after against along among around as at based before between born built by called created
    designed developed directed during established featuring for formed found founded from held in into known
    located made named near of on operated operating originally over owned produced published released serving
    set since situated starring that through to under used using when where which who whose with within written
    best most currently consisting containing involving playing running lying living""",
    head_last=True,
    stem=30,
)
_GRAMMARS = {
    "en": _ENGLISH,
    "simple": _ENGLISH,
    "fr": Grammar(
        "(?:est|était|sont|étaient|fut|furent|désigne|désignent|forment|constitue|constituent) ",
        "un une le la les l des ancien ancienne petit petite grand grande premier première deuxième troisième célèbre",
        "à au aux d de des du dans en par pour qui que dont sur avec né née situé située",
        stem=7,
    ),
    "ru": Grammar(_DASH, "это один одна одно из", "в во на из с со для по к от о при который которая которое", True),
    "uk": Grammar(_DASH, "це один одна із з", "в у на з із для до від що який яка", True),
    "de": Grammar(
        "(?:ist|war|sind|waren|bezeichnet) ",
        "ein eine einen der die das",
        "in im von vom aus mit der des die das zur zum für an am auf",
        True,
        30,
    ),
    "nl": Grammar("(?:is|was|zijn|waren) ", "een de het", "in van uit met die dat voor op", True, 30),
    "sv": Grammar("(?:är|var) ", "en ett den det", "i av från som med på för", True),
    "es": Grammar("(?:es|fue|era|son|fueron) ", "un una el la los las", "de del en que por para con"),
    "it": Grammar("(?:è|fu|era|sono) ", "stato stata un uno una il lo la l i", "di del della in che da per con"),
    "pt": Grammar("(?:é|foi|era|são) ", "um uma o a os as", "de do da em no na que por para com"),
    "pl": Grammar(_DASH, "", "w we z ze na do od dla"),
    "cs": Grammar("(?:je|byl|byla|bylo|jsou) ", "", "v ve z ze na do od pro který která", True),
    "sw": Grammar("(?:ni|alikuwa|ilikuwa|yalikuwa) ", "", "wa ya la cha za katika nchini kutoka"),
    "id": Grammar("(?:adalah|merupakan|ialah) ", "sebuah seorang salah satu suatu", "di dari yang pada"),
}
# Elsewhere the definition is taken to follow a dash or the first short word in lower case.
_ANY_LANGUAGE = Grammar(rf"(?:{_DASH}|\p{{Ll}}{{1,5}} )")


def grammar_of(wiki: str) -> Grammar:
    return _GRAMMARS.get(wiki, _ANY_LANGUAGE)
