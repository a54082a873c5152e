"""Suggest common activities from what a home has, and from how those things have behaved."""
