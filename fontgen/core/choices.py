"""The fixed words of settings and options, which load without any library."""

from enum import StrEnum


class Method(StrEnum):
    FULL = "full"
    NETWORK = "network"
    """The paper's method alone."""


class Weight(StrEnum):
    LIGHT = "light"
    REGULAR = "regular"
    BOLD = "bold"


class Advances(StrEnum):
    """The `spacing` setting."""

    EVEN = "even"
    """Every hanzi and full-width mark takes one em."""
    NATURAL = "natural"
    """Each takes the room that its ink needs."""


class Region(StrEnum):
    """Whose standard the characters follow: the mainland's, Taiwan's or Hong Kong's."""

    CN = "cn"
    TW = "tw"
    HK = "hk"
