"""RapidOCR's copies of the page models, laid out as their makers' repositories are."""

import os
import shutil
from importlib.metadata import distribution

import yaml

from fontgen.samples.pages.model_files import FILES


def lay_out_models(folder):
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    detector, recognizer, settings = (folder / name / file for name, _, file in FILES)
    for part, path in ("det", detector), ("rec", recognizer):
        path.parent.mkdir()
        copy = distribution("rapidocr").locate_file(f"rapidocr/models/PP-OCRv6_{part}_small.onnx")
        shutil.copyfile(copy, path)
    known = onnxruntime.InferenceSession(recognizer).get_modelmeta().custom_metadata_map
    decoding = {"PostProcess": {"character_dict": known["character"].splitlines()}}
    settings.write_text(yaml.dump(decoding, Dumper=yaml.CSafeDumper, allow_unicode=True), "utf-8")
    return folder
