"""Lists the routes that need no arguments, so that a test or a benchmark takes in any new screen."""

import inspect

from gem_columns.app.routes import Routes

_NO_SCREEN = {"close", "quit"}
ROUTES = [
    name
    for name, method in vars(Routes).items()
    if inspect.isfunction(method) and name[0] != "_" and name not in _NO_SCREEN
    if all(each.default is not each.empty for each in list(inspect.signature(method).parameters.values())[1:])
]
