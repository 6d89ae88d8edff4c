"""The licences of all that the page bundles, as one text."""

import json
from pathlib import Path
from zipfile import ZipFile

from web.make import fonts


def text(kept: Path, pyodide: Path, msgspec_wheel: Path) -> str:
    """Pyodide's package comes with none, so those of its parts are `kept` in a folder."""
    version = json.loads((pyodide / "package.json").read_bytes())["version"]
    with ZipFile(msgspec_wheel) as wheel:
        name = next(name for name in wheel.namelist() if name.endswith("LICENSE"))
        sections = {
            "Barlow Condensed": (fonts.PACKAGE / "LICENSE").read_text(encoding="utf-8"),
            "msgspec": wheel.read(name).decode(),
        }
    sections |= {path.stem: path.read_text(encoding="utf-8") for path in sorted(kept.iterdir())}
    # Static hosts seldom name a text file's encoding, and browsers go by this mark.
    opening = (
        "\ufeffSlap Cabinet's page bundles the software below.\n"
        "Some modules of Python's standard library are left out. The font is cut down to Latin-1.\n"
        f"The source of Pyodide {version} is at https://github.com/pyodide/pyodide\n"
    )
    rule = "=" * 78
    return opening + "".join(f"\n\n{rule}\n{n}\n{rule}\n\n{body}" for n, body in sections.items())
