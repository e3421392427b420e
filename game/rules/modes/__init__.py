"""Turn orders and ways to win. A scheme names one of each."""
