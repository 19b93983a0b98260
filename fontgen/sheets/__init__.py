"""Sheets to write on: printing them, and finding their cells in a photo or a scan."""
