"""Suggest activities from what a home has, where it is, and how it has been used."""
