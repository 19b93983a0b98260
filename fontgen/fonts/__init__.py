"""Assemble outlines into TTF, OTF and WOFF2 fonts."""
