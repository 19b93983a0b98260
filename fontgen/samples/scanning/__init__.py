"""From picture, PDF and font files to the strokes of each character in them."""
