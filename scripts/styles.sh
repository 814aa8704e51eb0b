#!/usr/bin/env bash
# Prints the site's one stylesheet: the base, then the widgets, then every other folder.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/../static/styles"

{
  find base widgets -name '*.css' | sort
  find . -name '*.css' ! -path './base/*' ! -path './widgets/*' | sort
} | xargs sed -e 's/^ *//' -e '/^\/\*.*\*\/$/d' -e '/^$/d'
