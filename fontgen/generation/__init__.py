"""The strokes of every glyph: written, generated, or built in."""
