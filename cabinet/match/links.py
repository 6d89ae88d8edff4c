"""Game links: a code, and perhaps a ghost, after the `#` of a web address.

    https://example.org/slap/#A1-1K9Z4Q
    https://example.org/slap/#1.A1-1K9Z4Q.<the ghost, in base 32>

docs/web.md has the layout. It is all capitals and digits, which a QR code packs most tightly.
"""

import re
from base64 import b32decode, b32encode
from binascii import crc_hqx
from dataclasses import dataclass
from urllib.parse import unquote

import msgspec
from msgspec.structs import astuple, replace

from cabinet.errors import BadInput
from cabinet.match.choice import Choice
from cabinet.match.ghost import Ghost, Score, Slip, tidy_name
from cabinet.rules.cards import DECK
from cabinet.rules.codes import LINK_SCHEME, GameCode
from cabinet.rules.ruleset import Pattern
from cabinet.settings.schema import HouseRules

VERSION = 1
LONGEST_LINK = 1000

# Version 1, for good. Each number is a field's width in bits.
_PATTERNS: tuple[Pattern, ...] = ("double", "sandwich", "top-bottom", "marriage", "tens", "run")
_HOUSE_BITS = {"burn": 3, "jacks": 6, "sit_out": 4, "limit_s": 12}
_SCORE_BITS = 6, 8, 8, 12, 12
_NAME_LENGTH_BITS, _REACTION_COUNT_BITS, _SLIP_COUNT_BITS = 6, 6, 3
_TIME_BITS, _CARD_BITS = 12, 9

_SCHEME = re.compile(rf"\A{LINK_SCHEME}:/*", re.IGNORECASE)
_WEB_ADDRESS = re.compile(r"\s*https?://", re.IGNORECASE)
_LINK_MARK = re.compile("[#:]")
_VERSIONED = re.compile(r"([0-9]{1,6})\.")
# Mail wraps long lines, and a sentence's full stop or bracket gets copied with a link.
_LITTER = re.compile(r"\s+|[/.,;:!?)\]>\"'’”]{1,4}\s*\Z")
_ASK_AGAIN = "Ask your friend to send it again"


class BadLink(BadInput):
    """A link that cannot be played. Its `summary` fits one line of the cabinet's screen."""

    def __init__(self, summary: str, advice: str) -> None:
        super().__init__(f"{summary}. {advice}.")
        self.summary = summary


@dataclass(frozen=True)
class GameLink:
    code: GameCode
    ghost: Ghost | None = None

    @classmethod
    def parse(cls, text: str) -> "GameLink":
        """Reads a code, a slapcabinet:// link or a web link. Nothing is fetched."""
        if len(text) > LONGEST_LINK and _LINK_MARK.search(text, 0, LONGEST_LINK):
            raise BadLink("That is far too long for a game link", _ASK_AGAIN)
        _, has_fragment, fragment = text[:LONGEST_LINK].rpartition("#")
        if not has_fragment and _WEB_ADDRESS.match(text):
            raise BadLink("That link has no game after a #", _ASK_AGAIN)
        bare = _SCHEME.sub("", _LITTER.sub("", unquote(fragment)))
        versioned = _VERSIONED.match(bare)
        if not (versioned or has_fragment):
            return cls(GameCode.parse(text))
        if versioned and int(versioned[1]) > VERSION:
            raise BadLink("That link is from a newer Slap Cabinet", "This one needs an upgrade")
        try:
            return _read(bare) if versioned else cls(GameCode.parse(bare))
        except (ValueError, msgspec.ValidationError):
            raise BadLink("That link was cut short or changed", _ASK_AGAIN) from None

    @property
    def fragment(self) -> str:
        if not self.ghost:
            return str(self.code)
        head, body = f"{VERSION}.{self.code}.", _packed(self.ghost)
        checksum = crc_hqx(head.encode() + body, 0xFFFF).to_bytes(2)
        return head + b32encode(body + checksum).decode().rstrip("=")

    def choice(self, usual: Choice) -> Choice:
        """A ghost takes the computer's seat, and brings its own house rules."""
        code = self.code
        if self.ghost:
            return Choice(code.game, True, code.level, self.ghost.house)
        return usual.with_mode_of(code)

    def url(self, page_url: str) -> str:
        return f"{page_url}#{self.fragment}"


def _read(bare: str) -> GameLink:
    _, code, letters = bare.upper().split(".")
    ghost = _unpacked(b32decode(letters + "=" * (-len(letters) % 8)))
    link = GameLink(GameCode.parse(code), ghost)
    # Writing it again tests the checksum, the version, the length and the padding at once.
    if link.fragment != f"{bare.partition('.')[0]}.{link.code}.{letters}":
        raise ValueError("not as it was written")
    # Only now, since Pythons differ in which new characters they know to be printable.
    return GameLink(link.code, replace(ghost, name=tidy_name(ghost.name)))


def _packed(ghost: Ghost) -> bytes:
    name = ghost.name.encode()
    fields = [(int(pattern in ghost.house.patterns), 1) for pattern in _PATTERNS]
    fields += [(getattr(ghost.house, rule), bits) for rule, bits in _HOUSE_BITS.items()]
    fields += zip(astuple(ghost.score), _SCORE_BITS, strict=True)
    fields += [(len(name), _NAME_LENGTH_BITS), *((byte, 8) for byte in name)]
    fields.append((len(ghost.reactions_ms), _REACTION_COUNT_BITS))
    fields += [(t_ms, _TIME_BITS) for t_ms in ghost.reactions_ms]
    fields.append((len(ghost.slips), _SLIP_COUNT_BITS))
    for slip in ghost.slips:
        fields += (slip.card, _CARD_BITS), (slip.after_ms, _TIME_BITS)
    digits = "".join(f"{value:0{bits}b}" for value, bits in fields)
    digits += "0" * (-len(digits) % 8)
    return int(digits, 2).to_bytes(len(digits) // 8)


def _unpacked(data: bytes) -> Ghost:
    digits = "".join(f"{byte:08b}" for byte in data)

    def take(bits: int) -> int:
        nonlocal digits
        field, digits = digits[:bits], digits[bits:]
        return int(field, 2)

    patterns = [pattern for pattern in _PATTERNS if take(1)]
    numbers = {rule: take(bits) for rule, bits in _HOUSE_BITS.items()}
    house = msgspec.convert({"patterns": patterns, **numbers}, HouseRules)
    score = Score(*map(take, _SCORE_BITS))
    name = bytes(take(8) for _ in range(take(_NAME_LENGTH_BITS))).decode()
    reactions_ms = tuple(take(_TIME_BITS) for _ in range(take(_REACTION_COUNT_BITS)))
    slips = tuple(Slip(take(_CARD_BITS), take(_TIME_BITS)) for _ in range(take(_SLIP_COUNT_BITS)))
    if score.cards > len(DECK):
        raise ValueError("more cards than a deck has")
    return Ghost(name, house, score, reactions_ms, slips)
