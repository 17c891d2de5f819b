"""Benchmarks. Each reports ratios to the referee, timed in the same process."""
