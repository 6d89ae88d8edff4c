"""Ready-made names and badges."""

from collections.abc import Sequence
from random import Random

from cabinet.party.state import MOST_GUESTS, Guest

# fmt: off
NAMES = (
    "Tiger", "Otter", "Falcon", "Panda", "Cobra", "Bison", "Gecko", "Moose", "Koala", "Shark",
    "Raven", "Llama", "Hippo", "Zebra", "Wolf", "Puffin", "Badger", "Lynx", "Rhino", "Toucan",
    "Walrus", "Yak", "Ferret", "Dingo", "Eagle", "Fox", "Husky", "Iguana", "Jaguar", "Newt",
    "Orca", "Viper",
)
# fmt: on


def new_guest(present: Sequence[Guest], rng: Random, name: str = "") -> Guest:
    """Nobody present has their badge. A ready-made name goes with its badge."""
    taken = {guest.badge for guest in present}
    badge = rng.choice([badge for badge in range(MOST_GUESTS) if badge not in taken])
    return Guest(name or NAMES[badge], badge)
