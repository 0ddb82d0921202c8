"""Read-only questions about a world. Answers come in board order."""
