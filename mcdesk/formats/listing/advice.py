"""A note that the user can act on, in the window or with a flag."""


class Advice(str):
    """The text names no flag, since the window shows it too. The command line adds `flag`."""

    flag: str

    def __new__(cls, text: str, flag: str) -> "Advice":
        advice = super().__new__(cls, text)
        advice.flag = flag
        return advice
