# Needs Python 3.11 or later. Each target installs whatever else it needs into .venv and
# web/node_modules, Node included. ARGS goes to the program that a target runs.

PYTHON ?= python3
SITE := $(or $(EVERYSQUARE_SITE),src/everysquare/site)
export PATH := $(CURDIR)/.venv/bin:$(PATH):$(CURDIR)/.venv/browsers/bin
export PIP_DISABLE_PIP_VERSION_CHECK := 1

# Folders are listed too, since deleting a file changes nothing but its folder's date.
SOURCES := LICENSE $(shell find web/* src/everysquare/* \
	\( -name node_modules -o -name site -o -name __pycache__ \) -prune -o -print)
NODE_MODULES := web/node_modules/.package-lock.json
RUN := .venv/bin/python -m

.PHONY: play site test lint format messages test-wheel test-firefox test-webkit
.PHONY: bench pictures almanac chromium clean
.NOTPARALLEL:

play: site
	$(RUN) everysquare play $(ARGS)

site: $(SITE)/sw.js

test: lint site chromium
	cd web && npm test
	EVERYSQUARE_BUILT_SITE="$(abspath $(SITE))" \
		$(RUN) pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal $(ARGS)

lint: .venv/has-dev $(NODE_MODULES)
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	.venv/bin/lint-imports --no-cache
	$(RUN) scripts.messages --check
	cd web && npm run lint && npm run types

format: .venv/has-dev $(NODE_MODULES)
	$(RUN) ruff check --fix-only
	$(RUN) ruff format
	cd web && npm run format

messages: .venv/has-dev $(NODE_MODULES)
	$(RUN) scripts.messages
	cd web && npm run messages

# `make test` puts the site that it has built into the wheel. This builds both as pip would.
test-wheel: .venv/has-dev
	$(RUN) pytest tests/packaging/test_wheel.py $(ARGS)

test-firefox: site .venv/has-dev .venv/has-smoke
	$(RUN) scripts.firefox
	$(RUN) pytest tests/smoke/test_smoke.py -k firefox $(ARGS)

test-webkit: site .venv/has-dev .venv/has-smoke
	$(RUN) scripts.webkit
	xvfb-run --auto-servernum $(RUN) pytest tests/smoke/test_smoke.py -k webkit $(ARGS)

bench: site chromium
	$(RUN) bench $(ARGS)

pictures: site chromium
	$(RUN) scripts.pictures

almanac: .venv/has-site
	$(RUN) everysquare.almanac $(ARGS)

chromium: .venv/has-dev
	$(RUN) scripts.chromium

clean:
	rm -rf .venv web/node_modules src/everysquare/site

$(SITE)/sw.js: $(SOURCES) $(NODE_MODULES)
	cd web && npm run --silent build

$(NODE_MODULES): web/package-lock.json | .venv/has-site
	cd web && npm ci --include=dev --ignore-scripts
	@touch $@

# Each of these files marks the package as installed with one of its extras.
.venv/has-site .venv/has-dev .venv/has-smoke: .venv/has-%: pyproject.toml | .venv/bin/pip
	$(RUN) pip install --quiet --editable ".[$*]"
	@touch $@

.venv/bin/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo "Everysquare needs Python 3.11 or later: install it, or name it with PYTHON=python3.12."; \
		exit 1; }
	@$(PYTHON) -c 'import ensurepip, venv' 2>/dev/null || { \
		echo "Python's venv module is missing: install the system package python3-venv."; \
		exit 1; }
	$(PYTHON) -m venv .venv
