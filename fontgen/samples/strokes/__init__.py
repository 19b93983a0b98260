"""Readers of the formats that record the path of a pen."""
