"""From the data in kit.json to sheets, cards and maps."""
