"""English words, in lower case and without accents. A new language starts from a copy."""

WORDS = {
    "language": "english",  # `--lang` takes these names for this language,
    "english": "english",  # and this language calls English so.
    "A": "ace",
    "2": "two deuce",
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "7": "seven",
    "8": "eight",
    "9": "nine",
    "T": "ten",
    "J": "jack",
    "Q": "queen",
    "K": "king",
    "C": "clubs club",
    "D": "diamonds diamond",
    "H": "hearts heart",
    "S": "spades spade",
    "court_letters": "j q k",
    "and": "and",
    "article": "a",
    "decimal_point": ".",
    "counts": "one two three four",  # They stand before a rank, in this order.
    "times": "times",
    "filler": "of the",
    "other_deck": "",  # These suits and courts of a national deck are refused as such.
    "take": "take",
    "draw": "draw",
    "pass": "pass",
    "discard": "discard",
    "knock": "knock",
    "gin": "gin romi",
    "big": "big",
    "move_keys": "t d p d k",  # Take, draw, pass, discard and knock, in this order.
    "ambiguous_keys": "",  # These keys could mean either pile, and are refused.
    "help_key": "h",
    "help": "help",
    "layouts": "layouts layout l",
    "hint": "hint",
    "resign": "resign",
    "quit": "quit q exit",
    "confirm": "y yes",
    "true": "yes true",
    "false": "no false",
    "none": "none",
}
PATTERNS = {
    "joker": "joker|jolly",
    "stock": "(from )?(the )?stock",
    # An article looks like an ace, so it is looked for only before these words.
    "after_article": "two|deuce|three|four|five|six|seven|nine|ten|jack|queen|king",
    "plural": "e?s",
    "number_with_suffix": "",  # Its groups capture the digits alone.
    "month": "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec",
    "spreadsheet_boolean": "true|false",
    "name_heading": r"(?:(?:first|last|full|sur)?names?|first|last|full|players?|members?|no\.?|#)"
    "|participants?|roster",
    "name_joiner": "and|&",
}
