#!/usr/bin/env bash
# Trunk's hook for a release's third-party notices, which the settings link to: every crate that the page and
# the workers link, with its terms, and then each licence file that those crates ship, once for each text. The
# judge's compilers follow, if the site has them.
set -euo pipefail
[[ $TRUNK_PROFILE == release ]] || exit 0
export LC_ALL=C
sources=${CARGO_HOME:-$HOME/.cargo}/registry/src

escaped() { sed 's/&/\&amp;/g; s/</\&lt;/g' "$@"; }

# A line for each crate: its name, its version and its terms.
crates=$(cargo tree --locked --offline --target wasm32-unknown-unknown --no-default-features --features split \
  --edges normal,no-proc-macro --prefix none --format '{p} {l}' | sed '1d; s/ (\*)$//; s/ v/ /' | sort -u)

# A line for each licence file: the checksum of its text, its crate and its path.
licence_files() {
  while read -r name version _; do
    find "$sources"/*/"$name-$version" -maxdepth 1 -type f \
      \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'copyright*' -o -iname 'notice*' \) |
      while read -r file; do echo "$(cksum <"$file" | tr ' ' -) $name $file"; done
  done <<<"$crates" | sort -u -k1,2
}
files=$(licence_files)

{
  cat scripts/licences/head.html
  echo "<pre>$(escaped <<<"$crates")</pre>"
  sort -u -k1,1 <<<"$files" | while read -r sum _ file; do
    echo "<h2>$(grep "^$sum " <<<"$files" | cut -d' ' -f2 | paste -sd' ' -)</h2>"
    echo "<pre>$(escaped "$file")</pre>"
  done
  if [[ -n ${PAIZHUO_COMPILERS:-} ]]; then
    cat scripts/licences/compilers.html
    echo "<pre>$(escaped node_modules/@bjorn3/browser_wasi_shim/LICENSE-{MIT,APACHE})</pre>"
  fi
  echo "</body></html>"
} >"$TRUNK_STAGING_DIR/licences.html"
