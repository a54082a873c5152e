"""The live sensors: bouts are followed event by event, and classified as they grow."""
