"""Matching written samples to their templates (paper, section 2)."""
