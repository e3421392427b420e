"""Playing over a network. docs/online.md says what is sent to whom.

Only network.py and discovery.py open sockets. The rest is plain state, driven by messages and by `update`.
"""
