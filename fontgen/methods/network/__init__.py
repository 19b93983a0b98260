"""The network that learns how a writer moves the points of a template (paper, section 3)."""
