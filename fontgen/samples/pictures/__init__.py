"""Pictures of handwriting: decoding them, and telling the ink from its ground."""
