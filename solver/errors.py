"""The one error that users are meant to see."""


class InputError(ValueError):
    """Input or options that cannot be used. The message says what to do about it."""

    def __init__(self, message: str, option: str | None = None) -> None:
        super().__init__(message)
        self.option = option  # lets a form put the message beside its cause
