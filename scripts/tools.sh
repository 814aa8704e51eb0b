# shellcheck shell=bash
# Finds or installs the tools that ./dev needs. Whatever it installs goes into one cache folder.

CACHE=${PAIZHUO_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/paizhuo}

need_wasm() {
  export PATH="$CACHE/conda/bin:$CACHE/wasm-bindgen-0.2.130/bin:$PATH"
}

# Links node_modules to an installation that is shared by every checkout with the same lock file.
need_node_modules() {
  local home
  home=$CACHE/node-$(cksum <package-lock.json | cut -d' ' -f1)
  if [[ ! -e $home/installed ]]; then
    mkdir -p "$home"
    cp package.json package-lock.json "$home"
    (cd "$home" && npm ci --no-audit --no-fund && touch installed)
  fi
  [[ -d node_modules && ! -L node_modules ]] || ln -sfn "$home/node_modules" node_modules
  export PATH="$PWD/node_modules/.bin:$PATH"
}
