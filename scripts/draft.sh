#!/usr/bin/env bash
# draft.sh FOLDER [PROGRAM...]: compiles and lints the named programs without optimising them, and writes
# a site from the latest build of every program. Trunk would compile and bind them all, every time.
set -euo pipefail
site=$1
built=target/wasm32-unknown-unknown
bound=target/bound

compile() {
  RUSTC_WORKSPACE_WRAPPER=$(command -v clippy-driver) \
    cargo build --locked --target wasm32-unknown-unknown --no-default-features "$@"
}

# bind WASM TARGET
bind() {
  [[ ! $1 -nt $bound/$(basename "$1" .wasm).js ]] || wasm-bindgen --target "$2" --no-typescript --out-dir $bound "$1"
}

workers=()
for name in "${@:2}"; do
  if [[ $name == app ]]; then compile --features app --bin app; else workers+=(--bin "$name"); fi
done
[[ ${#workers[@]} == 0 ]] || compile --features web --profile worker-dev "${workers[@]}"

bind $built/debug/app.wasm web
for wasm in "$built"/worker-dev/worker*.wasm; do bind "$wasm" no-modules; done

rm -rf "$site" && cp -R $bound "$site"
sed '/<link data-trunk/,/>$/d' index.html >"$site/index.html"
TRUNK_STAGING_DIR=$site bash scripts/finish-site.sh
