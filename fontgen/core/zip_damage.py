"""What reading a damaged zip raises. Word files and NumPy's archives are zips too."""

import zlib
from compression.zstd import ZstdError
from lzma import LZMAError
from zipfile import BadZipFile

# One changed byte can name another compression, so the error of each is here. That of bzip2 is
# OSError; a password or an unknown compression gives RuntimeError, and a bad name ValueError.
ZIP_DAMAGE = (
    BadZipFile,
    zlib.error,
    LZMAError,
    ZstdError,
    EOFError,
    OSError,
    RuntimeError,
    ValueError,
)
