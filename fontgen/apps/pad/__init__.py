"""Writing on a screen: the server of `fontgen pad`. The page is in static/."""
