"""Strokes to glyph outlines: a flowing line, a pen, one shape, and few Béziers around it."""
