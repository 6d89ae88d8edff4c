"""Puts the page's folder together.

All but three files go in a folder that is named after its contents, so that no cache can mix the
files of two builds.
"""

import hashlib
import json
import shutil
import subprocess
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

import msgspec

from web.make import art, fonts, licences, python, sounds
from web.make.catalogue import catalogue

ROOT = Path(__file__).parent.parent.parent
_WEB = ROOT / "web"
_PYODIDE = _WEB / "node_modules" / "pyodide"


def build(folder: Path) -> None:
    """Replaces whatever is in the folder."""
    pictures, cards, wheel = art.pictures(), art.cards(), python.msgspec_wheel(ROOT / "build")
    downloads = {
        "cards.webp": cards.atlas,
        "cards.json": msgspec.json.encode(cards.pieces),
        "referee.zip": python.referee_zip(ROOT),
        "msgspec.zip": wheel.read_bytes(),
        **{f"{name}.wav": sound for name, sound in sounds.effects().items()},
        "pyodide.asm.wasm": (_PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "python_stdlib.zip": python.standard_library(_PYODIDE / "python_stdlib.zip"),
    }
    sizes = {name: len(data) for name, data in downloads.items()}
    assets = {
        **downloads,
        **{f"{name}.webp": picture for name, picture in pictures.items()},
        **fonts.subsets(),
        **_bundled(
            ["src/main.ts", "src/python.ts", "src/style/page.css"],
            CATALOGUE=catalogue(),
            DOWNLOADS=sizes,
            PICTURES=list(pictures),
            PYODIDE_INFO=json.loads((_PYODIDE / "pyodide-lock.json").read_bytes())["info"],
        ),
    }
    assets["page.css"] = _variables(list(pictures)).encode() + assets["page.css"]
    template = (_WEB / "src" / "index.html").read_text(encoding="utf-8")
    digest = hashlib.sha256(msgspec.msgpack.encode([template, sorted(assets.items())]))
    place = f"assets/{digest.hexdigest()[:12]}"
    files = {f"{place}/{name}": data for name, data in assets.items()}
    files["licences.txt"] = licences.text(_WEB / "licences", _PYODIDE, wheel).encode()
    files |= _bundled(["src/worker/offline.ts"], BUILD=place, FILES=["./", *files])
    files["index.html"] = Template(template).substitute(assets=place).encode()
    shutil.rmtree(folder, ignore_errors=True)
    (folder / place).mkdir(parents=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)


def _variables(pictures: list[str]) -> str:
    inks = [f"--{name}:#{bytes(ink).hex()}" for name, ink in art.inks().items()]
    return ":root{" + ";".join([*inks, *(f"--{n}:url({n}.webp)" for n in pictures)]) + "}"


def _bundled(entries: list[str], **constants: object) -> dict[str, bytes]:
    with TemporaryDirectory() as out:
        subprocess.run(
            [
                _WEB / "node_modules" / ".bin" / "esbuild",
                *entries,
                *("--bundle", "--minify", "--splitting", "--format=esm", "--log-level=warning"),
                *("--target=es2022,safari16", "--entry-names=[name]", f"--outdir={out}"),
                *("--external:node:*", "--external:ws", "--external:*.woff2"),
                *(f"--define:{name}={json.dumps(value)}" for name, value in constants.items()),
            ],
            cwd=_WEB,
            check=True,
        )
        return {path.name: path.read_bytes() for path in Path(out).iterdir()}
