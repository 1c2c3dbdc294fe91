"""From an event to its pack: the kits, the pages, the reprint and the folder."""
