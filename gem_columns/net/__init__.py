"""Carrying two players' messages. It knows no game in progress, and every socket comes from `gate`."""
