"""The one error that is the user's to mend."""


class InputError(Exception):
    """Input that cannot be used. The message names the cause and is shown as it is."""
