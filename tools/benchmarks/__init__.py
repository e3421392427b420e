"""The groups that tools/bench.py runs."""
