HOST ?= 127.0.0.1
PORT ?= 8000
PYTHON ?= python3
# csh and some Linux desktops export HOST as the machine's name, which is not a request to listen on it.
ifeq ($(origin HOST),environment)
ifeq ($(HOST),$(shell hostname))
HOST := 127.0.0.1
endif
endif

# uv is fetched if it is missing, to a folder outside .venv, which it manages.
UV := $(or $(shell command -v uv 2>/dev/null),.tools/bin/uv)
SYNC := $(UV) sync --quiet --frozen --inexact
# Building these would take a compiler, so where they aren't ready-made the site does without.
READY_MADE := --no-build-package numba --no-build-package llvmlite
WITHOUT_NUMBA := --no-install-package numba --no-install-package llvmlite
BIN := .venv/bin
# Containers often set this, and then every start compiles Django again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test quick lint format bench bench-engines install messages

run: $(UV)
	@$(SYNC) --no-dev --extra grandmaster $(READY_MADE) 2>/dev/null || $(SYNC) --no-dev
	@exec $(BIN)/railway-rivals serve --host $(HOST) --port $(PORT)

# Where there is npm, it brings axe and TypeScript's compiler, which some tests use.
FOR_TESTS := install $(if $(shell command -v npm 2>/dev/null),node_modules)

test: $(FOR_TESTS)
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

quick: $(FOR_TESTS)
	$(BIN)/pytest -n 2 -m "not slow" $(ARGS)

# In halves, which `make -j2 lint` runs side by side.
lint: lint-python lint-client

lint-python: install
	$(UV) lock --check
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-client: node_modules benchmarks/peer/node_modules
	npx biome ci --error-on-warnings
	npx eslint --max-warnings 0 static
	npx tsc
	npx tsc --project benchmarks/peer

format: install node_modules
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	npx biome check --write

messages: install
	$(BIN)/python -m scripts.messages $(ARGS)

bench: install benchmarks/peer/node_modules
	$(BIN)/python -m benchmarks.server $(ARGS)

bench-engines: install
	$(UV) run --frozen --with catanatron==3.2.1 python -m benchmarks.engines

install: $(UV)
	@$(SYNC) $(READY_MADE) || $(SYNC) $(WITHOUT_NUMBA)

node_modules benchmarks/peer/node_modules: %node_modules: %package-lock.json
	cd $(@D) && npm ci --silent
	@touch $@

.tools/bin/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Railway Rivals needs Python 3.11 or later. Name one with: make PYTHON=python3.12"; exit 1; }
	@echo "Setting up. This takes a minute, the first time only."
	@$(PYTHON) -m venv .tools >/dev/null || \
		{ echo "Python's venv module is missing. On Debian or Ubuntu: sudo apt install python3-venv"; exit 1; }
	@.tools/bin/pip install --quiet --disable-pip-version-check uv
