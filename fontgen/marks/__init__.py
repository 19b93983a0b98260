"""Letters, digits and punctuation: their built-in designs, their spacing, and written ones."""
