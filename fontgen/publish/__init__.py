"""Putting finished files where users find them."""
