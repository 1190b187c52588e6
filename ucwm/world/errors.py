"""Every error that ucwm raises on purpose."""


class UcwmError(Exception):
    """The base of all ucwm errors."""


class InputError(UcwmError, ValueError):
    """The caller gave something that cannot be used. The message names the cause."""


class WorldFormatError(InputError):
    """A saved world is damaged, or was written by a newer release."""


class AmbiguousNameError(InputError):
    """A name fits several entities. The message lists them with their ids."""


class NotFoundError(InputError, LookupError):
    """No contact, fact, question or option has that id."""


class MissingExtraError(UcwmError, ImportError):
    """An optional dependency is not installed. The message has the install command."""


class ModelError(UcwmError):
    """A model call failed. With fallback on, the rules take over and this is not raised."""


class ModelSetupError(ModelError):
    """The key, the model's name or the quota is wrong. Always raised: retrying cannot help."""


class ModelOutputError(ModelError):
    """The model answered, but refused, was cut off or wrote nothing usable."""


class ModelUnavailableError(ModelError):
    """The server is down, overloaded or too slow."""


class LimitReachedError(ModelError):
    """The reading has used up its requests or tokens."""


class CassetteError(UcwmError):
    """A cassette cannot be read, or has no recording for a request."""


class StoreError(UcwmError):
    """A database cannot be opened or used."""


class WorldChangedError(StoreError):
    """Saving this world would undo what another process has added since it was loaded."""


class AddressSourceError(UcwmError):
    """A mail server or a directory cannot be read."""

    def __init__(self, message: str, *, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        """The HTTP status. None if there was no such answer."""
