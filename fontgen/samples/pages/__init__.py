"""Pages of running handwriting: from a photo of a letter to the ink of each character."""
