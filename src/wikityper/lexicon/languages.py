"""The little that must be known about a language to judge its names. Any other language gets the empty entry."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Language:
    endings: str = ""
    """A regex for the case endings of a folded word."""
    titles: str = ""
    """A regex for a word that stands before a person's name and is no part of it."""
    plain_capitals: str = ""
    """A regex for words that have a capital and are no names."""
    openers: str = ""
    """Function words that often open a sentence. A larger wiki shows these and more by itself."""
    heads: str = ""
    """A regex for the words before a name that make it part of a longer one, as in "bataille de Verdun"."""
    tails: str = ""
    """The same for the word after a name."""
    small_names: str = ""
    """A regex for the start of names that are written in lower case, and so would pass unnoticed."""
    adjective: str = ""
    """A regex for the end of a capitalised adjective or demonym."""
    adjectives: str = ""
    """Common ones that links do not reveal."""
    determiners: str = ""
    """Where all nouns have capitals: a regex for the words that come before a common noun, and seldom a name."""
    noun_suffixes: str = ""
    abbreviations: str = ""
    """Added to those that Punkt learns, which are few in a small wiki."""


SURNAME_FIRST = ("ru", "ba", "ce", "cv", "kv", "ky", "mhr", "myv", "os", "sah", "udm", "av", "lez", "krc", "bxr", "xal")
"""Wikis whose titles read "Surname, Given name"."""

_CENTURY = r"[IVX]+(?:e|er|re|ème)"
_UNITS = r"°[CF]|[kMGT](?:Hz|W|Wh|B|e?V|Pa|Вт)|Hz|eV"
_EAST_SLAVIC = Language(endings="(?:[аеиоуыэюяьіє](?:го|м|х)?)+")
_WEST_SLAVIC = Language(endings="(?:[aeiouy](?:go|ho|m|ch|wi|vi)?)+")
_ENGLISH = Language(
    titles=r"(?:Vice[ -]|Prime |Chief |Crown |Grand |Field |Rear |Attorney |Secretary[ -])?"
    r"(?:President|Minister|King|Queen|Prince|Princess|Emperor|Empress|Tsar|Sultan|Pope|Cardinal|Archbishop|Bishop|"
    r"Reverend|Father|Rabbi|Saint|Sir|Dame|Lord|Lady|Duke|Duchess|Count|Countess|Baron|Chancellor|Premier|Governor|"
    r"Senator|Congressman|Representative|Mayor|Judge|Justice|Secretary|Chairman|Ambassador|General|Admiral|Marshal|"
    r"Colonel|Major|Captain|Commander|Commodore|Brigadier|Lieutenant|Sergeant|Professor|Doctor|Coach|Miss|"
    r"(?:Mr|Mrs|Ms|Dr|Prof|Rev|Gen|Col|Lt|Capt|Sgt|Gov|Sen)\.?)",
    plain_capitals=r"January|February|March|April|May|June|July|August|September|October|November|December|"
    rf"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)days?|I|AD|BCE?|CE|TV|CDs?|DVDs?|EP|LP|CEO|[DR]NA|GDP|DJ|[23]D|{_UNITS}",
    openers="the a an he she it they we his her its their this that these those there in on at by for from with as "
    "after before during since when while although however but some many most both later",
    heads=r"(?:battle|siege|treaty|university|[Ss]t\.?) ?(?:of)?",
    adjective=r"(?:an|ish|ese|[^aeiou]i|ic|French|Dutch|Greek|Swiss|Welsh|Czech|Thai|Soviet|Arab|ine)",
    adjectives="American British Soviet Roman Jewish Jew Muslim Islamic Catholic Protestant Buddhist Hindu Nazi Latin "
    "Hebrew Ottoman Byzantine Arab Filipino Slovak French Dutch Swiss Welsh Irish Danish",
    abbreviations="mr mrs ms dr prof rev st mt ft gen col lt capt sgt gov sen jr sr vs v c ca e.g i.e no inc co ltd",
)
_LANGUAGES = {
    "en": _ENGLISH,
    "simple": _ENGLISH,
    "fr": Language(
        titles=r"(?:[Pp]résident|[Rr]oi|[Rr]eine|[Ee]mpereur|[Pp]ape|[Gg]énéral|[Mm]aréchal|[Cc]ardinal|[Pp]rince|"
        r"[Cc]apitaine|[Dd]octeur|[Ss]ainte?|Sir|Lord|Monsieur|Madame|Mme|Mlle|Mgr|Dr|M\.)",
        plain_capitals=rf"{_CENTURY}|J\.-C\.?|États?|ADN|PIB|DVD|CD|[23]D|{_UNITS}",
        openers="le la les l' l’ un une des il elle ils elles on ce cette ces c' c’ son sa ses en à au aux dans de d' "
        "d’ du par pour sur avec après depuis mais",
        heads=r"(?:bataille|siège|traité|guerre|université|académie|école|lycée|musée|château|cathédrale|église|abbaye|"
        r"gare|aéroport|rue|avenue|boulevard|place|pont|stade|parc|palais|prix|coupe|championnats?|tournoi|festival|"
        r"équipe|accords?|concile|conférence|congrès|édit|loi|ordre|mer|golfe|baie|lac|mont|duc|duchesse|comte|comtesse|"
        r"trophée|marquis|baron|maison|olympiques) ?(?:de la|de l['’]|de|du|des|d['’])?",
        small_names=r"(?:coupe|championnats?|groupe|ligue) d(?:u monde|es)\b|jeux olympiques|"
        r"guerre (?:mondiale|froide)|langue \w+(?:aise|oise|enne|nde|ole)\b|"
        r"\d+(?:e|er|re|ème) (?:division|régiment|armée|brigade|corps|bataillon|flott|escadr)|"
        r"(?:en |le |du |au |l['’])(?:français|anglais|allemand|espagnol|italien|latin|grec|hébreu|arabe|russe|chinois|"
        r"japonais|portugais|néerlandais|sanskrit|persan|turc|islam|christianisme|judaïsme|bouddhisme)\b|"
        r"en \w{3,}(?:ais|ois|ain|ien)\b|langues \w+(?:ennes|iques|anes)\b",
        abbreviations="m mm av apr j.-c cf p st ste env vol éd",
    ),
    "ru": Language(
        endings=_EAST_SLAVIC.endings,
        titles=r"(?:[Пп]резидент|[Кк]орол|[Цц]ар|[Ии]мператор|[Кк]няз|[Гг]енерал|[Мм]аршал|"
        r"[Пп]ап|[Сс]вят|[Сс]эр)[а-я]{0,3}",
        plain_capitals=rf"[IVX]+|ДНК|РНК|ВВП|DVD|CD|[23]D|{_UNITS}",
        openers="в во на с со по к из от у о за при для до после он она оно они его её их это этот но и а однако",
        heads=r"(?:имени|им\.|орден\w*|преми\w+|улиц\w+|площад\w+|кубк?\w+|чемпионат\w*|сборн\w+|"
        r"битв\w+ (?:при|под|за)|университет\w*|академи\w+ наук|проспект\w*|собор\w*|церк\w+|музе\w+)",
        tails=r"(?:област|кра[йяею]|район|губерни|уезд|округ|импери|войн|университет|мор[еяю]|океан|остров|полуостров|"
        r"собор|фронт|флот|завод|залив|улиц|проспект|монастыр|республик|государственн)\w{0,3}",
        small_names=r"(?:чемпионат|кубк?)\w* мира|(?:мировой|холодной|гражданской) войн|"
        r"\w+[ая]нц(?:ы|ев|ами?)\b|\w+чан(?:е|ами?)?\b|\w+[сц]к\w+ язык|латын|ислам|христианств|"
        r"\d+-\w+ (?:\w+ )?(?:арми|дивизи|полк|корпус|бригад)|(?:немц|евре|француз|англичан|американц|японц|китайц|"
        r"поляк|швед|турк|грек|римлян|араб|татар|славян|монгол|\w*гот)(?:[ыиеа]|[ое]в|[ая]ми?|[ая]х)?\b",
        abbreviations="г гг в вв им св ул т н э др см ок тыс млн млрд руб англ нем фр лат греч род ум с д п р ст",
    ),
    "de": Language(
        endings="(?:e[mnrs]?|s)",
        titles=r"(?:(?:Bundes)?(?:[Pp]räsident|[Kk]anzler)(?:in)?|König(?:in)?|Kaiser(?:in)?|Papst|Herzog|Graf|Prinz|"
        r"General|Bischof|Professor|Herr|Frau|Sir|Dr\.|Prof\.)",
        plain_capitals=r"Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember|"
        rf"(?:Mon|Diens|Donners|Frei|Sams|Sonn)tag|Mittwoch|Jahr(?:e[ns]?|hunderts?)?|{_UNITS}",
        openers="der die das den dem des ein eine er sie es sein seine ihr ihre in im am an auf aus bei mit nach seit "
        "von vor zu zum zur als dort diese dieser",
        heads=r"(?:Universität|Hochschule|Schlacht|Vertrag|Frieden|Bahnhof|Flughafen|"
        r"Schloss|Burg|Kloster) ?(?:von|bei|um)?",
        determiners=r"(?i:k?ein(?:e[mnrs]?)?|dies(?:e[mnrs]?)|jede[mnrs]?|viele[nr]?|mehrere[nr]?|einige[nr]?|"
        r"seine[mnrs]?|ihre[mnrs]?|zwei|drei)",
        noun_suffixes=r"(?:ung|heit|keit|schaft|tion|tät|erin)(?:en|nen)?|ismus",
        abbreviations="z b bzw ca chr dr prof st u a v n d h nr geb",
    ),
    **dict.fromkeys(("uk", "be", "be-tarask"), _EAST_SLAVIC),
    **dict.fromkeys(("pl", "cs", "sk", "sl", "hr", "bs"), _WEST_SLAVIC),
}


def language(wiki: str) -> Language:
    return _LANGUAGES.get(wiki, Language())
