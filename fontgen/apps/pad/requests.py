"""Reading a request, and answering it with a file."""

from io import BytesIO

from flask import request, send_file
from pydantic import BaseModel
from werkzeug import Response

from fontgen.core import limits


def body[Message: BaseModel](kind: type[Message]) -> Message:
    return kind.model_validate_json(request.get_data())


def query[Message: BaseModel](kind: type[Message]) -> Message:
    return kind.model_validate(request.args.to_dict())


def uploaded() -> bytes:
    """A body that is a file, and so may be far larger than a message."""
    request.max_content_length = limits.FILE_BYTES
    return request.get_data()


def attachment(name: str, kind: str | None, data: bytes) -> Response:
    return send_file(BytesIO(data), kind, True, name)
