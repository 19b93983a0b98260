"""Skeletons of glyphs, and laying a guide's strokes along one to make a template."""
