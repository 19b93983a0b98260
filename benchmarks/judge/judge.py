"""Score a finished font against real handwriting that it never saw. See benchmarks/README.md."""

import argparse
import json
import random
from importlib.resources import files
from pathlib import Path
from typing import Any

import cv2
import freetype
import numpy as np
import onnxruntime
from ink import LEVEL_1, SIDE, TEST_CHARACTERS, WRITERS, draw, fit, pot_file, pot_records, read_pot

GROUP = 15  # glyphs pooled into one verdict for the style score
FEWEST_TESTS = 200  # characters: on fewer, chance alone moves likeness by over 0.035
SECOND_READER = "reader.onnx"  # in the data folder, if there is one
TAG = slice(2, 6)  # the bytes of a POT record that name its character


def glyph_pictures(font: Path, characters: list[str]) -> list[np.ndarray]:
    """White ink on black; a character that the font lacks is blank, and so scores nothing."""
    face = freetype.Face(str(font))
    face.set_pixel_sizes(0, 192)
    pictures = []
    for character in characters:
        face.load_char(character, freetype.FT_LOAD_RENDER | freetype.FT_LOAD_NO_HINTING)
        bitmap = face.glyph.bitmap
        if face.get_char_index(character) and bitmap.rows:
            # `bitmap.buffer` would make a Python list of every pixel.
            rows = np.ctypeslib.as_array(bitmap._FT_Bitmap.buffer, (bitmap.rows, bitmap.pitch))
            pictures.append(rows[:, : bitmap.width].copy())
        else:
            pictures.append(np.zeros((1, 1), np.uint8))
    return pictures


def load(model: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    return onnxruntime.InferenceSession(model, options)


def classifier_of(writer: int, data: Path) -> tuple[Path, int]:
    """The classifier that knows the writer, and the writer's class in it."""
    for model in sorted(data.glob("writers-[0-9][0-9][0-9][0-9].onnx")):
        label = writer - int(model.stem.removeprefix("writers-"))
        if 0 <= label < WRITERS:
            return model, label
    raise SystemExit(f"{data}: no writers-FIRST.onnx here knows writer {writer}; see train.py")


def likeness(
    pictures: list[np.ndarray], classifier: onnxruntime.InferenceSession, label: int
) -> dict[str, float]:
    """Share of single glyphs, and of groups, that are attributed to the writer out of 60."""
    batch = np.stack([fit(p, SIDE) for p in pictures])[:, None].astype(np.float32) / 255
    logits = classifier.run(None, {"pictures": batch})[0]
    inked = batch.max(axis=(1, 2, 3)) > 0
    whole = len(logits) // GROUP * GROUP
    groups = logits[:whole].reshape(-1, GROUP, logits.shape[1]).sum(1)
    groups_inked = inked[:whole].reshape(-1, GROUP).all(1)
    single = ((logits.argmax(1) == label) & inked).mean()
    grouped = ((groups.argmax(1) == label) & groups_inked).mean()
    return {"likeness": round(float(single), 3), "style": round(float(grouped), 3)}


def readings(pictures: list[np.ndarray], characters: list[str], threads: int) -> dict[str, str]:
    """What PP-OCRv6 reads for each character that it knows, shown alone and told it is a hanzi."""
    session = load(Path(str(files("rapidocr"))) / "models/PP-OCRv6_rec_small.onnx", threads)
    alphabet = ["", *session.get_modelmeta().custom_metadata_map["character"].splitlines()]
    hanzi = np.array([i for i, c in enumerate(alphabet) if "一" <= c <= "鿿"])
    known, read = {alphabet[i] for i in hanzi}, {}
    for picture, character in zip(pictures, characters, strict=True):
        if character not in known:
            continue
        line = np.pad(fit(picture, 48, fill=0.8), ((0, 0), (16, 16))).astype(np.float32)
        scores = session.run(None, {"x": np.tile(1 - line / 127.5, (1, 3, 1, 1))})[0][0]
        read[character] = alphabet[hanzi[scores[:, hanzi].max(0).argmax()]] if picture.any() else ""
    if not read:
        raise SystemExit("the list has no hanzi that the recognizer knows")
    return read


def second_readings(
    pictures: list[np.ndarray], characters: list[str], model: Path, threads: int
) -> dict[str, str]:
    """What a classifier of GB2312's level 1, trained on real ink, takes each picture for."""
    batch = np.stack([fit(p, SIDE) for p in pictures])[:, None].astype(np.float32) / 255
    best = load(model, threads).run(None, {"pictures": batch})[0].argmax(1)
    return {
        c: LEVEL_1[k] if p.any() else "" for c, k, p in zip(characters, best, pictures, strict=True)
    }


def share_right(read: dict[str, str]) -> float:
    return round(sum(meant == seen for meant, seen in read.items()) / len(read), 3)


def side_by_side(real: list[np.ndarray], made: list[np.ndarray], out: Path) -> None:
    rows = []
    for start in range(0, 96, 16):
        for pictures in (real, made):
            rows.append(np.hstack([fit(p, 88, 0.85) for p in pictures[start : start + 16]]))
        rows.append(np.full((2, 16 * 88), 128, np.uint8))
    cv2.imwrite(str(out), 255 - np.vstack(rows))


def wrong_labels(characters: list[str], count: int, seed: int) -> dict[str, str]:
    """For `count` of the characters, another of those as its label."""
    if count and not 2 <= count <= len(characters):
        raise SystemExit(f"--shuffled: must be from 2 to the {len(characters)} samples given")
    chosen = random.Random(seed).sample(characters, count)
    return dict(zip(chosen, chosen[1:] + chosen[:1], strict=True))


def write_pot(records: dict[str, bytes], labels: dict[str, str], out: Path) -> None:
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(
        b"".join(
            record[: TAG.start]
            + records[labels.get(character, character)][TAG]
            + record[TAG.stop :]
            for character, record in records.items()
        )
    )


def write_pictures(samples: dict[str, list[np.ndarray]], labels: dict[str, str], out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    sizes = {c: np.ptp(np.concatenate(strokes), axis=0).max() for c, strokes in samples.items()}
    usual = np.median(list(sizes.values()))
    for character, strokes in samples.items():
        size = np.clip(sizes[character] / usual, 0.2, 1.6)  # one scale and one pen throughout
        page = 255 - fit(draw(strokes, 0.035 / size), 224, 0.58 * size)
        name = f"{labels.get(character, character)}.png"
        (out / name).write_bytes(cv2.imencode(".png", page)[1].tobytes())


def listed(path: Path, keep_tests: bool = False) -> set[str]:
    characters = set("".join(path.read_text("utf-8-sig").split()))
    return characters - set(TEST_CHARACTERS) if keep_tests else characters


def samples(args: argparse.Namespace) -> dict[str, Any]:
    """Write the samples that a writer gives."""
    pot, wanted = pot_file(args.data, args.writer), listed(args.characters, args.keep_tests)
    records = {c: record for c, record in pot_records(pot) if c in wanted}
    labels = wrong_labels(sorted(records), args.shuffled, args.writer)
    if args.path.suffix == ".pot":
        write_pot(records, labels, args.path)
    else:
        write_pictures({c: s for c, s in read_pot(pot).items() if c in wanted}, labels, args.path)
    absent = "".join(sorted(wanted - set(records)))
    return {"samples": len(records), "absent": absent, "shuffled": "".join(sorted(labels))}


def score(args: argparse.Namespace) -> dict[str, Any]:
    """Compare a font with the writer's own ink, on the test characters that they did not give."""
    ink = read_pot(pot_file(args.data, args.writer))
    given = listed(args.characters, args.keep_tests)
    characters = [c for c in TEST_CHARACTERS if c in ink and c not in given]
    if len(characters) < FEWEST_TESTS:
        raise SystemExit(
            f"{args.characters}: leaves {len(characters)} test characters unwritten, and "
            f"{FEWEST_TESTS} are needed; use --keep-tests"
        )
    model, label = classifier_of(args.writer, args.data)
    classifier = load(model, args.threads)
    real, made = [draw(ink[c]) for c in characters], glyph_pictures(args.path, characters)
    if args.picture:
        side_by_side(real, made, args.picture)
    scores = {}
    for name, pictures in (("font", made), ("real", real)):
        scores[name] = likeness(pictures, classifier, label)
        if name == "font" or not args.skip_real_legible:
            scores[name]["legible"] = share_right(readings(pictures, characters, args.threads))
        if (reader := args.data / SECOND_READER).exists():
            read = second_readings(pictures, characters, reader, args.threads)
            scores[name]["second reader"] = share_right(read)
    return {"writer": args.writer, "characters": len(characters), **scores}


def legible(args: argparse.Namespace) -> dict[str, Any]:
    """Read characters of any font, and list those that are misread."""
    characters = sorted(listed(args.characters))
    read = readings(glyph_pictures(args.path, characters), characters, args.threads)
    wrong = " ".join(f"{meant}>{seen}" for meant, seen in read.items() if meant != seen)
    return {"characters": len(read), "legible": share_right(read), "misread": wrong}


def tests(_: argparse.Namespace) -> dict[str, Any]:
    """Print the test characters."""
    return {"characters": "".join(TEST_CHARACTERS)}


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="judge", description=__doc__)
    subparsers = parser.add_subparsers(dest="verb", required=True)
    verbs = {}
    for run in (samples, score, legible, tests):
        verbs[run] = subparsers.add_parser(run.__name__, help=run.__doc__, description=run.__doc__)
        verbs[run].set_defaults(run=run)
    for run, path in ((samples, "a .pot file or a folder for PNGs"), (score, "the font")):
        add = verbs[run].add_argument
        add("writer", type=int, help="for example 1002")
        add("characters", type=Path, help="UTF-8 text: what the writer gives")
        add("path", type=Path, help=path)
        add("--data", type=Path, required=True, help="POT files and their classifier")
        add("--keep-tests", action="store_true", help="give no test character")
    verbs[samples].add_argument("--shuffled", type=int, default=0, help="labels to exchange")
    verbs[score].add_argument("--picture", type=Path, help="real rows above font rows")
    verbs[score].add_argument("--skip-real-legible", action="store_true", help="halves the time")
    verbs[legible].add_argument("characters", type=Path, help="UTF-8 text: what to read")
    verbs[legible].add_argument("path", type=Path, help="any font")
    for run in (score, legible):
        verbs[run].add_argument("--threads", type=int, default=0, help="default: one for each core")
    return parser.parse_args()


def main() -> None:
    args = arguments()
    try:
        print(json.dumps(args.run(args), ensure_ascii=False))
    except OSError as error:
        raise SystemExit(str(error)) from None
    except UnicodeDecodeError:
        raise SystemExit(f"{args.characters}: is not UTF-8 text") from None
    except freetype.FT_Exception as error:
        raise SystemExit(f"{args.path}: cannot be read as a font: {error}") from None


if __name__ == "__main__":
    main()
