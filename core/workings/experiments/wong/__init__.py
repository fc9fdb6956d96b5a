"""Wong's report, Tables 2 and 3, on Dolphin18K."""
