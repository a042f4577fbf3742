"""Moving messages between two players: sockets, the relay, discovery and reconnection."""
