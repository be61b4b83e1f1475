"""Answers questions with Monte Carlo simulation.

The command line and the .mcdesk file are the public interface. Every module below is internal.
"""

__version__ = "0.2.0"
__all__ = ["__version__"]
