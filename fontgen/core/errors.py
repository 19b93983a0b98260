"""The one error that users are meant to see."""


class InputError(Exception):
    """Something the user gave cannot be used. The message names the file, then the cause."""
