"""Going: import these from `dialogs`."""

from mcdesk.gui.shared.dialogs import FOLDER_KEY, ask_where_to_save

__all__ = ["FOLDER_KEY", "ask_where_to_save"]
