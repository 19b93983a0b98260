"""Algorithms over ink and skeletons, which know nothing of a writer's files."""
