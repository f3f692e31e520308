PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test lint format benchmark messages clean

run: $(VENV)/.run
	@$(BIN)/ginromi play $(ARGS)

test: lint
	$(BIN)/pytest $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

format: $(VENV)/.dev
	$(BIN)/ruff format
	$(BIN)/ruff check --fix

benchmark: $(VENV)/.dev
	$(BIN)/python benchmarks/deals_per_second.py
	$(BIN)/python benchmarks/score_latency.py

messages: $(VENV)/.dev
	$(BIN)/python scripts/messages.py

clean:
	rm -rf $(VENV)

$(VENV)/.made:
	@sh scripts/check_python.sh "$(PYTHON)"
	@echo "Setting up $(VENV) ..." >&2
	@"$(PYTHON)" -m venv $(VENV)
	@touch $@

# Installing also compiles the message catalogues.
$(VENV)/.run: $(VENV)/.made pyproject.toml constraints.txt $(wildcard src/ginromi/text/locale/*/*/*.po)
	@$(INSTALL) --editable . </dev/null
	@touch $@

$(VENV)/.dev: $(VENV)/.run
	@$(INSTALL) --editable '.[dev]' </dev/null
	@touch $@
