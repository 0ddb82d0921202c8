"""What rule systems share: `queries` ask about the board, and `writes` change it."""
