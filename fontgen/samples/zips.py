"""Zip files among the samples, which are read as if they were folders."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from fontgen.core import limits
from fontgen.core.errors import InputError
from fontgen.core.limits import check_limit
from fontgen.core.user_files import decoded
from fontgen.core.zip_damage import ZIP_DAMAGE
from fontgen.samples.files import read_bytes
from fontgen.samples.listing import sample_files, source_of

UTF8_NAME = 0x800  # the flag of a member whose name is known to be UTF-8


@contextmanager
def opened_files(folder: Path) -> Iterator[tuple[dict[Path, str], dict[Path, InputError]]]:
    """Gives the source of each of a writer's files, and why any zip among them cannot be opened.

    In the place of a zip stand its members, which are unpacked for the while into a private folder.
    """
    sources, faults, room = {}, {}, limits.UNZIPPED_BYTES
    with TemporaryDirectory(prefix="fontgen-") as scratch:
        for number, path in enumerate(sample_files(folder)):
            source, into = source_of(path, folder), Path(scratch, str(number))
            if path.suffix.lower() != ".zip":
                sources[path] = source
                continue
            try:
                room -= _unpack(read_bytes(path), into, room)
                sources |= {
                    file: f"{source}/{source_of(file, into)}" for file in sample_files(into)
                }
            except InputError as error:
                sources[path], faults[path] = source, error
        yield sources, faults


def _unpack(data: bytes, into: Path, room: int) -> int:
    """Returns the bytes taken. `extractall` keeps to `into`, and to each member's stated size."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            members = archive.infolist()
            check_limit(len(members), limits.FOLDER_FILES, "files and folders")
            if (size := sum(member.file_size for member in members)) > room:
                raise InputError(
                    f"is past the {limits.UNZIPPED_BYTES:,} bytes that zips may hold",
                    "压缩包解压后过大",
                )
            _mend_names([member for member in members if not member.flag_bits & UTF8_NAME])
            into.mkdir()
            archive.extractall(into, members)
    except ZIP_DAMAGE as error:
        raise InputError(
            f"is cut off, has a password, or is no zip ({type(error).__name__})",
            "压缩包不完整、有密码，或不是 zip 格式",
        ) from None
    return size


def _mend_names(members: list[ZipInfo]) -> None:
    """Windows writes GBK and macOS UTF-8, and neither says so. One name is too short to tell by."""
    names = decoded("\0".join(member.filename for member in members).encode("cp437"))
    for member, name in zip(members, names.split("\0"), strict=False):
        member.filename = name.replace("\\", "/")
