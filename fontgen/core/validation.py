"""What pydantic finds wrong in a JSON document, in plain words."""

from collections.abc import Sequence

from pydantic import ValidationError

from fontgen.core.errors import InputError

CAUSES = {
    "json": ("is cut off, or is not valid JSON", "不完整，或不是有效的 JSON"),
    "missing": ("is missing", "缺失"),
    "extra": ("is not a known key", "是多余的，请检查拼写"),
    **dict.fromkeys(["model", "dict"], ("should be an object", "应为对象")),
    **dict.fromkeys(["list", "tuple"], ("should be a list", "应为列表")),
    **dict.fromkeys(["float", "finite"], ("should be a finite number", "应为有限的数")),
    "int": ("should be a whole number", "应为整数"),
    "bool": ("should be true or false", "应为 true 或 false"),
    "string": ("should be text of the stated form", "应为规定形式的文字"),
    **dict.fromkeys(["greater", "less"], ("is out of range", "超出了范围")),
    "too": ("has too few or too many items", "的项数不对"),
    **dict.fromkeys(["literal", "enum"], ("is none of the known values", "不是可用的值")),
}
"""By the first word of pydantic's name for the fault."""


def explain(error: ValidationError, place: Sequence[str | int] = ()) -> InputError:
    """The first fault, after its path in the form `samples[2].strokes[0][5]`."""
    fault = error.errors()[0]
    steps = [*place, *fault["loc"]]
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step:.40}" for step in steps)
    own = str(fault.get("ctx", {}).get("error", "cannot be used")), "的内容不符合格式"
    en, zh = CAUSES.get(fault["type"].partition("_")[0], own)
    path = path.lstrip(".")
    return InputError(f"{path}: {en}" if path else en, f"{path or '内容'} {zh}")
