"""Holding a guide against its Song glyph, and deriving one where it is wrong or there is none."""
