# `make play` and `make test` set up all they need inside this folder.
PYTHON ?= python3
BIN := .venv/bin
export PIP_DISABLE_PIP_VERSION_CHECK := 1

.PHONY: play test lint vms bench web web-bench league-bench

play: .venv/.play
	$(BIN)/tapdeck play $(ARGS)

test: lint vms
	$(BIN)/python -m pytest -m ""

lint: .venv/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/.play vms
	$(BIN)/tapdeck bench
	$(BIN)/tapdeck bench --console

web: .venv/.play
	$(BIN)/tapdeck web dist/web $(ARGS)

web-bench: .venv/.test web
	$(BIN)/python tests/support/web_bench.py dist/web

league-bench: .venv/.test
	$(BIN)/python tests/support/league_bench.py

# Three real MicroPython builds; 1.23.0 treats big integers as CircuitPython 9 does.
# Without them their tests are skipped, and say why.
vms:
	@if [ -x .vms/conda/bin/micropython ]; then :; \
	elif command -v micromamba >/dev/null; then micromamba create -y -q -p "$(CURDIR)/.vms/conda" -c conda-forge micropython=1.29; \
	else echo "No micromamba: the tests on native MicroPython will be skipped."; fi
	@if [ -d .vms/npm/node_modules/@micropython ]; then :; \
	elif command -v npm >/dev/null; then npm install --silent --prefix .vms/npm --no-package-lock @micropython/micropython-webassembly-pyscript@1.27.0; \
	else echo "No npm: the tests on 31-bit MicroPython will be skipped."; fi
	@if [ ! -d .vms/npm-1.23/node_modules/@micropython ] && command -v npm >/dev/null; then \
	npm install --silent --prefix .vms/npm-1.23 --no-package-lock @micropython/micropython-webassembly-pyscript@1.23.0; fi

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tapdeck needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e .
	@touch $@

.venv/.test: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e ".[test]"
	@touch $@ .venv/.play
