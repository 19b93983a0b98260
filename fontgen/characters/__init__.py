"""What each character is: charsets, frequencies, guides, Song glyphs and the designs of marks."""
