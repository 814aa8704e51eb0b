#!/usr/bin/env bash
# Prints the site's one stylesheet: the base, then the widgets, then every other folder.
# It is minified, and lowered to the oldest browsers that index.html admits.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/../static/styles"

{
  find base widgets -name '*.css' | sort
  find . -name '*.css' ! -path './base/*' ! -path './widgets/*' | sort
} | xargs cat | lightningcss --minify --targets 'safari 16, ios_saf 16, chrome 108, firefox 121' |
  # Lightning CSS leaves a bare `not`, which needs Safari 16.4.
  sed 's/@media not (/@media not all and (/g'
