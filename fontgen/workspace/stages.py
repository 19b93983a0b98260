"""The stages of a build, in their order."""

STAGES = {
    "waiting": (0.0, 0.0),
    "starting": (0.0, 0.03),
    "templates": (0.03, 0.05),
    "matching": (0.05, 0.2),
    "network": (0.2, 0.27),
    "generation": (0.27, 0.74),
    "outlines": (0.74, 0.94),
    "fonts": (0.94, 0.98),
    "proof": (0.98, 0.99),
    "publish": (0.99, 1.0),
}
"""Where each starts and ends, roughly, in a first build. The first two run no job."""
