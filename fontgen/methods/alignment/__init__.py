"""Finding which part of a sample's ink is which stroke of its character."""
