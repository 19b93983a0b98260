"""The built-in designs of letters, digits and punctuation, and their spacing."""
