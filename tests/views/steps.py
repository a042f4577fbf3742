"""Things that several tests do as a player would."""

from gem_columns.controls.actions import Nav


def texts(driver):
    return {text for text, _ in driver.view.page.texts}


def lose(driver, drop=None):
    """Drop every piece where it enters, and wait until the result screen listens."""
    while driver.showing == "Play" and not driver.session.match.over:
        drop() if drop else driver.tap("space")
        driver.wait(0.3, dt=0.1)
    driver.until(lambda: driver.showing == "Results", dt=0.1)
    driver.wait(0.8, dt=0.1)
    driver.settle()


def resume(driver):
    assert driver.showing == "Pause"
    driver.tap("enter")
    driver.until_live()


def routes(page, start):
    """The directions that lead from one item to each other that can be reached."""
    found, frontier = {start.name: []}, [start]
    for item in frontier:
        for nav in (Nav.UP, Nav.DOWN) if item.adjust else (Nav.UP, Nav.DOWN, Nav.LEFT, Nav.RIGHT):
            if (other := page.neighbour(item, nav)).name not in found:
                found[other.name] = [*found[item.name], nav.name.lower()]
                frontier.append(other)
    return found


def choose_by_pad(driver, pad, *names):
    for name in names:
        driver.step()
        for button in (*routes(driver.view.page, driver.view.page.focused())[name], "a"):
            pad.tap(button)
            driver.step(0.05)
