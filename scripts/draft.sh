#!/usr/bin/env bash
# draft.sh FOLDER [PROGRAM...]: compiles and lints the named programs without optimising them, and writes
# a site from the latest build of every program. Trunk would compile and bind them all, every time.
set -euo pipefail
site=$1
built=target/wasm32-unknown-unknown
bound=target/bound

pages=() workers=()
for name in "${@:2}"; do
  if [[ $name == app* ]]; then pages+=(--bin "$name"); else workers+=(--bin "$name"); fi
done

compile() {
  RUSTC_WORKSPACE_WRAPPER=$(command -v clippy-driver) \
    cargo build --locked --target wasm32-unknown-unknown --no-default-features "$@"
}
[[ ${#pages[@]} == 0 ]] || compile --features app "${pages[@]}"
[[ ${#workers[@]} == 0 ]] || compile --features web --profile worker-dev "${workers[@]}"

for wasm in "$built"/debug/app*.wasm "$built"/worker-dev/worker*.wasm; do
  if [[ $wasm -nt $bound/$(basename "$wasm" .wasm).js ]]; then
    wasm-bindgen --target no-modules --no-typescript --out-dir $bound "$wasm"
  fi
done

rm -rf "$site" && cp -R $bound "$site"
sed '/<link data-trunk/,/>$/d' index.html >"$site/index.html"
TRUNK_STAGING_DIR=$site bash scripts/finish-site.sh
