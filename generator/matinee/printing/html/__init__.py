"""Sheets, from their Jinja2 templates by way of WeasyPrint."""
