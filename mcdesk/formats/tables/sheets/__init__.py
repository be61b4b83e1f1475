"""Turns text, a web page or a workbook into rows of cells."""
