"""The pad in the script of the project's region. Its words are kept in Simplified Chinese."""

import json
from contextlib import suppress
from functools import lru_cache
from typing import Any

from flask import request
from werkzeug import Response

from fontgen.characters.script import LANGUAGES, in_script
from fontgen.core.choices import Region
from fontgen.core.errors import InputError
from fontgen.workspace.config import project_region

PAGES = ("text/html", "text/javascript")


def region() -> Region:
    with suppress(InputError, OSError):  # the page says what is wrong with the settings
        return project_region()
    return Region.CN


def localize(answer: Response) -> Response:
    """Converts pages and scripts whole, and of JSON only what stands under the key zh."""
    is_ours = answer.mimetype in (*PAGES, "application/json") and request.method != "HEAD"
    if not is_ours or (own := region()) is Region.CN:
        return answer
    answer.direct_passthrough = False
    text = answer.get_data(as_text=True)
    if answer.mimetype in PAGES:
        answer.set_data(_page(text, own))
    elif '"zh"' in text:
        answer.set_data(json.dumps(json.loads(text, object_hook=lambda one: _words(one, own))))
    return answer


@lru_cache(maxsize=128)
def _page(text: str, region: Region) -> str:
    return in_script(text, region).replace(LANGUAGES[Region.CN], LANGUAGES[region])


def _words(pair: dict[str, Any], region: Region) -> dict[str, Any]:
    if not pair.get("zh"):
        return pair
    return pair | {"zh": in_script(pair["zh"], region, pair.get("source", ""))}
