"""From dice and content tables to the data in kit.json, and the checks on that data."""
