# `make run` and `make test` need only Python and make: they set up .venv themselves.

PYTHON ?= python3
FUZZ_SECONDS ?= 60
VENV := .venv
BIN := $(VENV)/bin
export PATH := $(CURDIR)/$(BIN):$(PATH)
export QUICK BEFORE
# The tests start Python hundreds of times, and each start would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run page test lint programs fuzz test-browsers

run: page
	$(BIN)/lookalive serve $(ARGS)

page: $(VENV)/.to-run
	$(BIN)/python tools/build_page.py

test:
	$(MAKE) --no-print-directory --jobs 3 programs lint
	cd web && npm test
	$(BIN)/pytest -n 4 --dist worksteal

lint: $(VENV)/.to-test page
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd web && npm run lint

programs:
	$(PYTHON) tools/install_programs.py

fuzz: $(VENV)/.group-fuzz
	$(BIN)/python -m tests.fuzz records $(FUZZ_SECONDS)
	$(BIN)/python -m tests.fuzz messages $(FUZZ_SECONDS)

test-browsers: $(VENV)/.group-browsers
	$(BIN)/python -m tools.install_browsers
	$(BIN)/pytest tests/browser/other_browsers.py tests/browser/old_chromium.py

bench-page bench-rooms bench-failover bench-fairness: programs

bench-engine: $(VENV)/.group-rivals

bench-%: $(VENV)/.to-test
	@$(BIN)/python -m bench.$*

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --upgrade pip

$(VENV)/.to-run: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable . --group page
	@touch $@

$(VENV)/.group-%: $(VENV)/.to-test
	$(BIN)/pip install --quiet --group $*
	@touch $@

$(VENV)/.to-test: $(VENV)/.to-run
	$(BIN)/pip install --quiet --editable '.[postgres,rl]' --group test
	@touch $@

.PHONY: simulate-faults
SEEDS ?= 20000
simulate-faults: $(VENV)/.to-test
	$(BIN)/python -m tests.simulation $(SEEDS)
