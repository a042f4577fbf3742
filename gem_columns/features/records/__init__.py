"""Shows the records: the bests, the list of all games, the charts of progress and the achievements."""
