"""Whether ink has the structure of its character, and of no other."""
