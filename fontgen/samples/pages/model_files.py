"""Where the PP-OCRv6 models are: in a folder that the user names, or in Hugging Face's cache."""

import os
from pathlib import Path
from typing import NamedTuple

from fontgen.core.report import Cause

FOLDER = "FONTGEN_MODELS"
DETECTOR = "PP-OCRv6_small_det_onnx", "28fe5895c24fd108c19eb3e8479f4ab385fbfc62"
RECOGNIZER = "PP-OCRv6_small_rec_onnx", "b8f84f0b80c529de40b4fbb3544b84fa7233a513"
FILES = (
    (*DETECTOR, "inference.onnx"),
    (*RECOGNIZER, "inference.onnx"),
    (*RECOGNIZER, "inference.yml"),
)

NO_MODELS = "no-page-models"
NOT_DOWNLOADED = (
    "Pages of handwriting were not read, since the models for them (31 MB) could not be downloaded"
    " from Hugging Face. Go online and build again. Or set HF_ENDPOINT to a mirror, or"
    f" {FOLDER} to a folder that holds them: see docs/handwriting.md.",
    "未能从 Hugging Face 下载识别模型（31 MB），所以没有读取整页手写稿。请联网后重新生成；"
    f"也可以把 HF_ENDPOINT 设为镜像站，或把 {FOLDER} 设为存放模型的文件夹，"
    "见 README.zh.md。",
)
UNUSABLE = (
    "Pages of handwriting were not read, since the model file {file} is missing or damaged."
    f" Download it again, or correct {FOLDER}: see docs/handwriting.md.",
    "模型文件 {file} 不存在或已损坏，所以没有读取整页手写稿。"
    f"请重新下载，或改正 {FOLDER}，见 README.zh.md。",
)


class NoModels(Exception):
    def __init__(self, texts: tuple[str, str], file: str = "") -> None:
        en, zh = (text.format(file=file) for text in texts)
        self.cause = Cause(reason=NO_MODELS, en=en, zh=zh)


class ModelFiles(NamedTuple):
    detector: Path
    recognizer: Path
    settings: Path
    """The recognizer's, with its characters."""


def model_files() -> ModelFiles:
    """Downloads them the first time, unless a folder is named. Nothing of the user's is sent."""
    if folder := os.environ.get(FOLDER, "").strip('" '):  # cmd.exe keeps the quotes of `set`
        return ModelFiles(*(Path(folder, name, file).expanduser() for name, _, file in FILES))
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import hf_hub_download  # slow to import

    try:
        paths = [
            hf_hub_download(f"PaddlePaddle/{name}", file, revision=revision, token=False)
            for name, revision, file in FILES
        ]
    except Exception as error:  # its HTTP library's errors come through, with no base of their own
        raise NoModels(NOT_DOWNLOADED) from error
    return ModelFiles(*map(Path, paths))
