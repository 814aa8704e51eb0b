#!/usr/bin/env bash
# Trunk's hook for a release's third-party notices, which the settings link to.
set -euo pipefail
[[ $TRUNK_PROFILE == release ]] || exit 0
# shellcheck source=scripts/tools.sh
source scripts/tools.sh
need_cargo_about
cargo about generate --frozen --fail --no-default-features --features split \
  --config scripts/licences/about.toml --output-file "$TRUNK_STAGING_DIR/licences.html" scripts/licences/page.hbs
