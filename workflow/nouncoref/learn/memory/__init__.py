"""The memory-based engine, which gives the predictions of TiMBL."""
