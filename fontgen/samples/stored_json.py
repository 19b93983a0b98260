"""The versioned JSON files in which the pad keeps a writer's decisions, beside their samples."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from fontgen.core.errors import InputError
from fontgen.core.user_files import decoded, errors_about
from fontgen.core.validation import explain
from fontgen.samples.files import read_bytes


class Versioned(BaseModel, frozen=True, extra="forbid"):
    version: Literal[1] = 1


def read_stored[Stored: Versioned](kind: type[Stored], path: Path) -> Stored:
    """A file that is not there says nothing."""
    if not path.exists():
        return kind()
    with errors_about(path):
        try:
            return kind.model_validate_json(decoded(read_bytes(path)))
        except ValidationError as error:
            if any(e["loc"] == ("version",) and type(e["input"]) is int for e in error.errors()):
                raise InputError(
                    "is from a later release; upgrade fontgen", "来自更新的版本，请升级 fontgen"
                ) from None
            fault = explain(error)
        except InputError as error:
            fault = error
        raise InputError(
            f"{fault.en}. Correct the file, or move it away to start afresh",
            f"{fault.zh}。请改正这个文件，或把它移走后重新选择",
        )
