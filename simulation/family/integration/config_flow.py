"""Devices need a config entry, and an entry needs a flow."""

from homeassistant.config_entries import ConfigFlow


class FamilyFlow(ConfigFlow, domain="family"):
    """It has no steps: the entry is written with the configuration."""
