"""The rules of what counts: the campaign, dailies, records and achievements."""
