"""Strokes for characters that have no guide, from their Song glyphs and the guides of others."""
