"""Plots and hand-painted pictures, which all export and fill the window in the same way."""
