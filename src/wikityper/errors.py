"""The one exception that reaches users as a message and not as a traceback."""


class UserError(Exception):
    """Bad input or a bad setting. The message names the file and the cause, and says what to do."""
