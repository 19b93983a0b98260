"""The stage that makes a template of every character in the charset (paper, section 4)."""
