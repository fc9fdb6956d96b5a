"""Opening a worksheet, solving it and saving its answer key."""
