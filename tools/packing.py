"""Writes gzip files for the art and sound generators."""
import gzip
import subprocess
from pathlib import Path


def write_gzip(path: Path, contents: bytes) -> None:
    """Pack with libdeflate, which does 7% better than zlib. A file that already holds these
    contents keeps its bytes, so that another version of the packer changes no history."""
    if path.exists() and gzip.decompress(path.read_bytes()) == contents:
        path.touch()
        return
    packer = subprocess.run(["libdeflate-gzip", "-12", "-c"], input=contents, check=True,
                            stdout=subprocess.PIPE)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(packer.stdout)
