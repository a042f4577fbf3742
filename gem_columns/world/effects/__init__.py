"""Effects: functions that spawn entities which move for a moment, and then are gone."""
