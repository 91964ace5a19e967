"""The memory-based engine, which gives the predictions of TiMBL.

Weights and distances are summed in TiMBL's order and in double precision, because ties depend on the last bit. Two
searches feed the same vote: `patterns` for overlap on few features, and `scan` for everything else.
"""
