"""The network transport for online play.

It knows no game in progress, and one module makes all its sockets.
"""
