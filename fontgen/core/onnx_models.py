"""Running a neural network from its ONNX file, on one core and with no word to anyone."""

import os
from typing import Any


def session_of(model: bytes, keep_memory: bool = True) -> Any:
    """With `keep_memory` it is quicker, and holds on to all that its largest input took."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # before it loads: it reports to Microsoft otherwise
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # each worker has a core
    options.enable_cpu_mem_arena = keep_memory
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
