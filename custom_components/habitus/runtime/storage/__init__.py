"""Habitus's own files."""
