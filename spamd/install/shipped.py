"""The repository's config/ and systemd/, which the wheel carries inside this package."""

from pathlib import Path

_HERE = Path(__file__).resolve().parent


def files(folder: str) -> dict[Path, bytes]:
    """The content of each file in a folder of those, by its path within it."""
    packed = _HERE / "files" / folder
    top = packed if packed.is_dir() else _HERE.parents[1] / folder  # an editable install
    return {path.relative_to(top): path.read_bytes() for path in top.rglob("*") if path.is_file()}
