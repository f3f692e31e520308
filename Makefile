PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
NPM := npm --prefix web --silent
PAGE := src/ginromi/server/page/index.html
SITE := dist/site/index.html
SITE_PACKAGES := build/site/packages/pydantic
ENGINE_TOOLS := build/engine
WIRE_TYPES := web/src/net/wire.ts
NODE_MODULES := web/node_modules/.package-lock.json
# These need no server, browser, terminal or training. The two left out are slow comparisons.
FAST_TESTS := $(addprefix tests/,app arena bots club coach engine game i18n notation pad practice rl standalone test_package.py test_page_client.py test_platforms.py test_signature.py) \
	--ignore tests/game/test_open_spiel.py --ignore tests/game/test_reference.py

# The tests start Python hundreds of times, and each start would compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run play site check fast-tests test lint format screenshots benchmark platforms messages client clean programs compiled engine

run: $(PAGE) $(VENV)/.run
	@$(BIN)/ginromi serve $(ARGS)

play: $(VENV)/.run
	@$(BIN)/ginromi play $(ARGS)

site: $(SITE)

# Its tools are large, and pinned apart from the rest, so they get an environment of their own.
engine: $(ENGINE_TOOLS)/.made
	PYTHONPATH=src PYTHONHASHSEED=0 $(ENGINE_TOOLS)/bin/python -m scripts.engine.build $(ARGS)

check:
	@$(MAKE) --no-print-directory --jobs 2 lint fast-tests

fast-tests: $(VENV)/.dev $(WIRE_TYPES)
	$(NPM) test
	$(BIN)/pytest --quiet --numprocesses 2 --dist worksteal $(FAST_TESTS) $(ARGS)

# The set-up and the tests both wait a good deal, so several parts of each run side by side.
test:
	@$(MAKE) --no-print-directory --jobs 4 lint $(PAGE) $(SITE) programs compiled
	$(NPM) test
	$(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder $(ARGS)

lint: $(VENV)/.dev $(WIRE_TYPES)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(NPM) run lint

format: $(VENV)/.dev $(NODE_MODULES)
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	$(NPM) run format

screenshots: $(VENV)/.dev $(PAGE) $(SITE) programs
	$(BIN)/python -m tests.browser.screenshots $(ARGS)

benchmark: $(VENV)/.dev $(PAGE) $(SITE) programs
	$(BIN)/python -m benchmarks.deals_per_second
	$(BIN)/python -m benchmarks.engine
	$(BIN)/python -m benchmarks.score_latency
	$(BIN)/python -m benchmarks.page_weight
	$(BIN)/python -m benchmarks.pad_edits
	$(BIN)/python -m benchmarks.against_release
	$(BIN)/python -m benchmarks.standalone
	$(BIN)/python -m benchmarks.app_pairs
	$(BIN)/python -m benchmarks.club
	$(INSTALL) rlcard==1.2.0
	$(BIN)/python -m benchmarks.environments
	$(BIN)/python -m benchmarks.cluster
	$(BIN)/python -m benchmarks.tournament
	$(BIN)/python -m benchmarks.load
	$(BIN)/python -m benchmarks.interference
	$(BIN)/python -m benchmarks.faults
	$(BIN)/python -m benchmarks.fuzz
	$(BIN)/python -m benchmarks.coach
	$(BIN)/python -m benchmarks.reasons
	$(BIN)/python -m benchmarks.forgotten
	$(BIN)/python -m benchmarks.habits
	$(BIN)/python -m benchmarks.level
	$(BIN)/python -m benchmarks.search_gain
	$(BIN)/python -m benchmarks.best_response

platforms: $(VENV)/.made
	$(INSTALL) uv
	PATH="$(BIN):$$PATH" sh scripts/check_platforms.sh

messages: $(VENV)/.dev
	$(BIN)/python scripts/messages.py

client: $(VENV)/.run
	$(BIN)/python scripts/page_client.py > web/src/net/api.ts

clean:
	rm -rf $(VENV) web/node_modules build dist $(dir $(PAGE)) $(WIRE_TYPES)

programs:
	@sh scripts/get_programs.sh

compiled: $(VENV)/.dev
	@$(BIN)/python -m tests.compiling

# Numba reads bytecode, so the module's bytes depend on Python's version. uv finds or fetches it.
$(ENGINE_TOOLS)/.made: scripts/engine/requirements.txt | $(VENV)/.made
	@echo "Setting up $(@D) ..." >&2
	@$(INSTALL) uv </dev/null
	@$(BIN)/uv venv --quiet --clear --no-project --python 3.11 $(@D)
	@$(BIN)/uv pip install --quiet --python $(@D) --requirement $<
	@touch $@

$(VENV)/.made:
	@sh scripts/check_python.sh "$(PYTHON)"
	@echo "Setting up $(VENV) ..." >&2
	@"$(PYTHON)" -m venv $(VENV)
	@touch $@

# Installing also compiles the message catalogues.
$(VENV)/.run: $(VENV)/.made pyproject.toml constraints.txt $(wildcard src/ginromi/i18n/locale/*/*/*.po)
	@$(INSTALL) --editable . </dev/null
	@$(BIN)/python -m compileall -q src
	@touch $@

$(VENV)/.dev: $(VENV)/.run
	@$(INSTALL) --no-compile --editable '.[dev]' </dev/null
	@touch $@

$(NODE_MODULES): web/package.json web/package-lock.json
	@sh scripts/check_node.sh
	@echo "Setting up the page ..." >&2
	@npm --prefix web --loglevel=error ci --ignore-scripts >/dev/null

$(PAGE): $(NODE_MODULES) $(wildcard web/*.ts web/*.html) $(shell find web/src -type f)
	@$(NPM) run build

$(SITE_PACKAGES): web/site/requirements.txt | $(VENV)/.run
	@rm -rf $(@D)
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --no-deps --no-compile --target $(@D) \
		--only-binary :all: --platform pyemscripten_2026_0_wasm32 --python-version 3.14 \
		--ignore-requires-python --requirement $< </dev/null
	@touch $@

$(SITE): $(NODE_MODULES) $(VENV)/.run $(SITE_PACKAGES) scripts/pack_python.py scripts/site_setup.py CREDITS.md \
		$(wildcard web/*.ts web/*.html web/site/*) $(shell find web/src -type f ! -name wire.ts) \
		$(shell find src -name '*.py' -o -name '*.npz' -o -name '*.wasm' -o -name '*.tsv')
	@echo "Building $(@D) ..." >&2
	@$(NPM) run site

$(WIRE_TYPES): $(VENV)/.run $(NODE_MODULES) $(wildcard src/ginromi/game/*.py) $(shell find src/ginromi/app src/ginromi/standalone -name '*.py') scripts/wire_schema.py
	$(BIN)/python scripts/wire_schema.py | $(NPM) run types
