import pytest

from cabinet.display.modes import Mode, asked_mode, desktop_size
from cabinet.settings.schema import Display

PI_4_TELEVISION = (
    "3840x2160@30 4096x2160@24 1920x1080@120 1920x1080@60 1920x1080@50 1920x1080@30 "
    "1600x1200@60 1280x720@60 1280x720@50 720x576@50"
)


def chosen(screen, setting="auto"):
    """The screen's first mode is its own."""
    modes = [Mode(*map(int, text.replace("@", "x").split("x"))) for text in screen.split()]
    mode = asked_mode(Display(mode=setting).mode, modes[::-1], modes[0])
    return mode and str(mode)


@pytest.mark.parametrize(
    ("screen", "mode"),
    [
        (PI_4_TELEVISION, "1920x1080@60"),
        ("3840x2160@60 2560x1440@60 1920x1080@50 1280x720@60", "1920x1080@50"),
        ("1920x1080@30 1920x1080@60", "1920x1080@60"),
        ("1920x1080@144 1920x1080@60", "1920x1080@60"),
        ("1920x1080@30 1280x720@60", "1280x720@60"),
        ("800x480@66 1920x1080@60 800x600@60 640x480@60", "800x480@66"),
        ("1024x600@60 1920x1080@60 1280x720@60", "1024x600@60"),
        ("1280x1024@75 1280x1024@60 1024x768@60", "1280x1024@60"),
        ("480x1920@60 640x480@60", "480x1920@60"),
        ("1080x1920@60", "1080x1920@60"),
        ("2560x1600@60 1600x1200@60 1680x1050@60", "1680x1050@60"),
        ("2560x1600@60 2048x1280@60", "2048x1280@60"),
        ("3840x2160@30 1920x1080@30 1920x1080@24", "1920x1080@30"),
    ],
)
def test_a_console_runs_at_the_best_mode_of_its_screen(screen, mode):
    assert chosen(screen) == mode


@pytest.mark.parametrize(
    ("setting", "mode"),
    [
        ("native", "3840x2160@30"),
        ("1280x720", "1280x720@60"),
        ("1280x720@50", "1280x720@50"),
        ("1920 × 1080 @ 30 Hz", "1920x1080@30"),
        ("1280x720@75", None),
        ("800x480", None),
    ],
)
def test_the_setting_overrides_it(setting, mode):
    assert chosen(PI_4_TELEVISION, setting) == mode


@pytest.mark.parametrize("setting", ["", "1080p", "0x0", "1280x720@0", "99999x720", "1280x720\n"])
def test_a_setting_that_is_no_mode_is_refused(setting):
    with pytest.raises(ValueError, match='like "1280x720"'):
        Display(mode=setting)


@pytest.mark.parametrize(
    ("setting", "own", "kiosk", "size"),
    [
        ("auto", (3840, 2160), False, (3840, 2160)),
        ("auto", (3840, 2160), True, (1920, 1080)),
        ("auto", (1440, 2560), True, (1080, 1920)),
        ("auto", (1366, 768), True, (1366, 768)),
        ("native", (3840, 2160), True, (3840, 2160)),
        ("1280x720@50", (3840, 2160), False, (1280, 720)),
        ("9999x9999", (1366, 768), False, (1366, 768)),
    ],
)
def test_a_desktop_keeps_its_sharp_picture_unless_it_is_a_kiosk(setting, own, kiosk, size):
    assert desktop_size(setting, Mode(*own), kiosk=kiosk) == size
