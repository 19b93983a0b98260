"""The reader: a small network that scores ink against every character that fontgen can draw."""
