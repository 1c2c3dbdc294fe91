PYTHON ?= python3
BIN := .venv/bin
SEED ?= friday

.PHONY: kits test test-thorough lint dist wheel site browser bench bench-page pictures setup

kits: setup
	$(BIN)/matinee kit snakes --seed "$(SEED)"
	$(BIN)/matinee kit slashfest --seed "$(SEED)"
	$(BIN)/matinee kit air-force-one --seed "$(SEED)"

test: setup .venv/dev
	$(BIN)/pytest -n auto -m "not thorough"

test-thorough: setup .venv/dev
	$(BIN)/pytest -n auto -m thorough

lint: .venv/dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

dist: setup .venv/dev
	$(BIN)/python scripts/build_dist.py

wheel: dist
	$(BIN)/python scripts/check_wheel.py

site: dist node_modules/installed
	$(BIN)/python -m scripts.build_site

browser: site .venv/browser
	$(BIN)/pytest browser_tests

bench: setup
	$(BIN)/python benchmarks/kit.py
	$(BIN)/python benchmarks/cards.py
	$(BIN)/python benchmarks/pack.py
	$(BIN)/python -m benchmarks.seating
	$(BIN)/python -m benchmarks.sign_ups

bench-page: site .venv/browser
	$(BIN)/python -m benchmarks.page

pictures: setup .venv/browser
	$(BIN)/python -m scripts.draw_pictures
	$(BIN)/python -m scripts.draw_manual

setup: .venv/installed
	@sh scripts/pango.sh $(BIN)

.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Matinee needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/browser: .venv/dev
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[browser]'
	@touch $@

node_modules/installed: package-lock.json
	npm ci --silent --no-audit --no-fund
	@touch $@

.venv/dev: .venv/installed
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@
