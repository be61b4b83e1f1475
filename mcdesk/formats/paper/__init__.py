"""Sets text and tables on A4 pages. A page is a picture, for a PDF, a preview or a printer."""
