"""Full-width marks whose ink is on one side of their cell, and the blank on the other."""

PAUSES = "，。、．：；？！"
CLOSING = "”’）》〉】〕〗」』］｝"
OPENING = "“‘（《〈【〔〖「『［｛"
BLANK_AFTER = PAUSES + CLOSING
