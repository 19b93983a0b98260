"""Turn a few hundred handwritten Chinese characters into a whole font."""
