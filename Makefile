PYTHON ?= python3
BIN := .venv/bin
# Where torch's CPU build comes from, if pip has none at hand. Empty means PyTorch's own index,
# and `pip` the build on pip's usual index, with several GB of CUDA.
TORCH_INDEX ?=
INSTALL := $(PYTHON) tools/install.py --torch-index '$(TORCH_INDEX)'

.PHONY: font test test-windows lint install-dev

font:
	$(INSTALL)
	$(BIN)/snakemake --cores all

test: install-dev
	$(BIN)/pytest --numprocesses 2 --dist loadfile

test-windows: install-dev
	tools/test-windows

lint: install-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	$(BIN)/snakefmt --check Snakefile workflow

install-dev:
	$(INSTALL) --extras dev
