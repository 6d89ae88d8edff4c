"""What the cabinet is doing: attract, menu, game, result, party, service.

A `Screen` is a small state. It is handed presses and a `Context`, returns the next screen, and
leaves requests for `app` to carry out. The `Director` holds the current one.

A drawing may read any public attribute of the screen and the context, and changes neither. Times
are on the monotonic clock (`context.now_us`, `screen.entered_us`, `moment.seen_us`), except inside
a game's events and state, where zero is `GameScreen.zero_us`.
"""
