"""The folder that a build runs in: its writers, settings and lock, and what the rules need."""
