"""One frame of a game: where things go, and what has lately happened."""

from dataclasses import dataclass, field

from cabinet.display.game.layout import TableLayout, lay_out
from cabinet.display.kit.canvas import Canvas
from cabinet.display.kit.easing import progress
from cabinet.rules.cards import Card, Player
from cabinet.rules.events import Landed, Late, Scoop, Won, Wrong
from cabinet.screens.context import Context
from cabinet.screens.game.game_screen import GameScreen, Moment

LATELY_US = 3_000_000  # Nothing is shown for longer.
_MASHING_US, _MASHED_FOR_US = 400_000, 700_000


@dataclass
class Scene:
    canvas: Canvas
    screen: GameScreen
    context: Context
    layout: TableLayout
    reduced_motion: bool
    t_us: int = 0  # On the game's clock.
    pile: tuple[Card, ...] = ()
    # The newest of each kind.
    verdicts: dict[Player, Moment] = field(default_factory=dict)
    taken: Moment | None = None
    late: Moment | None = None
    landed: Moment | None = None
    # The first of each player's latest flurry. Only it is animated, or mashing would flicker.
    wrongs: dict[Player, Moment] = field(default_factory=dict)
    is_mashed: bool = False

    def age_us(self, moment: Moment) -> int:
        return self.context.now_us - moment.seen_us

    def motion(self, elapsed_us: float, duration_us: float) -> float:
        """How far a movement has got. With reduced motion, everything has already arrived."""
        return 1.0 if self.reduced_motion else progress(elapsed_us, duration_us)


def blank_scene(canvas: Canvas, screen: GameScreen, context: Context) -> Scene:
    """Before anything has happened."""
    display = context.settings.display
    layout = lay_out(canvas.area, display.layout)
    return Scene(canvas, screen, context, layout, display.reduced_motion)


def scene_of(canvas: Canvas, screen: GameScreen, context: Context) -> Scene:
    scene = blank_scene(canvas, screen, context)
    scene.t_us, scene.pile = context.now_us - screen.zero_us, screen.visible_pile
    for moment in reversed(screen.moments):
        event = moment.event
        if isinstance(event, Landed):
            scene.landed = scene.landed or moment
        elif context.now_us - moment.seen_us >= LATELY_US:
            if scene.landed:
                break
        elif isinstance(event, Won | Scoop | Late | Wrong):
            scene.verdicts.setdefault(event.player, moment)
            if isinstance(event, Wrong):
                later = scene.wrongs.setdefault(event.player, moment)
                if later is not moment and later.seen_us - moment.seen_us < _MASHING_US:
                    scene.wrongs[event.player] = moment
                    scene.is_mashed |= scene.age_us(later) < _MASHED_FOR_US
            elif isinstance(event, Late):
                scene.late = scene.late or moment
            else:
                scene.taken = scene.taken or moment
    return scene
