"""Repeated bisection and refinement, as CLUTO does them."""
