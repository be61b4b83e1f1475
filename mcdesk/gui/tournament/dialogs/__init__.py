"""Dialogs. Each edits a draft, and hands back a tournament on OK."""
