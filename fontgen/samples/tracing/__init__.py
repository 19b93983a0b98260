"""The strokes, and their widths, that made the ink in a picture."""
