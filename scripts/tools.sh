# shellcheck shell=bash
# Finds the tools that ./dev needs, and installs those that are missing into one cache folder.
# Only the browsers and rustup's own parts go elsewhere.

CACHE=${PAIZHUO_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/paizhuo}
CONDA_RUST=1.96.0
MICROMAMBA_RELEASE=https://github.com/mamba-org/micromamba-releases/releases/latest/download
# The release that goes with wasm_split_helpers in Cargo.toml.
SPLITTER=0.2.4
WASM=wasm32-unknown-unknown
WINDOWS=x86_64-pc-windows-msvc

say() { printf '\n\033[1m%s\033[0m\n' "$*" >&2; }
die() { say "$*" && exit 1; }
have() { command -v "$1" >/dev/null; }
add_path() { export PATH="$1:$PATH"; }

# Whether the version that a command prints is at least $1.
version_at_least() {
  local found
  found=$("${@:2}" 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1) || true
  [[ -n $found ]] && printf '%s\n' "$1" "$found" | sort -V -C
}

fetch_micromamba() {
  local platform
  case "$(uname -sm)" in
    "Linux x86_64") platform=linux-64 ;;
    "Linux aarch64") platform=linux-aarch64 ;;
    "Darwin x86_64") platform=osx-64 ;;
    "Darwin arm64") platform=osx-arm64 ;;
    *) die "./dev supports Linux and macOS. On Windows, run it in WSL." ;;
  esac
  curl -fsSL --create-dirs -o "$1.part" "$MICROMAMBA_RELEASE/micromamba-$platform" ||
    die "Could not download micromamba. Install micromamba, mamba or conda, and run this again."
  chmod +x "$1.part" && mv "$1.part" "$1"
}

# from_conda FOLDER PACKAGE...: puts conda-forge packages on the PATH, installing them the first time.
from_conda() {
  local prefix=$CACHE/$1 conda
  if [[ ! -d $prefix/bin || -e $prefix.unfinished ]]; then
    say "Installing ${*:2} from conda-forge"
    conda=$(command -v micromamba || command -v mamba || command -v conda || echo "$CACHE/micromamba")
    have "$conda" || fetch_micromamba "$conda"
    mkdir -p "$CACHE" && touch "$prefix.unfinished" && rm -rf "$prefix"
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "${@:2}" >&2
    rm "$prefix.unfinished"
  fi
  add_path "$prefix/bin"
}

# from_crates FOLDER ARGUMENT...: likewise for `cargo install`.
from_crates() {
  if [[ ! -d $CACHE/$1/bin ]]; then
    say "Compiling $2, which takes a few minutes the first time"
    cargo install --root "$CACHE/$1" "${@:2}"
  fi
  add_path "$CACHE/$1/bin"
}

# Installs Debian packages, or fails where there is no apt or no way to be root.
from_apt() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  have apt-get || return
  [[ $EUID == 0 ]] || apt=(sudo "${apt[@]}")
  say "Installing $*"
  "${apt[@]}" update && "${apt[@]}" install --yes --no-install-recommends "$@" >/dev/null
}

rust_is_recent() { version_at_least "$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)" rustc --version; }
# A release builds the standard library itself, from its source.
rust_has_wasm() {
  [[ -d $(rustc --print target-libdir --target $WASM) && -d $(rustc --print sysroot)/lib/rustlib/src/rust/library ]]
}
conda_rust() { from_conda conda rust=$CONDA_RUST rust-std-$WASM=$CONDA_RUST rust-src=$CONDA_RUST; }

need_rust() {
  have cc || from_apt gcc libc6-dev || die "Rust needs a C linker. On macOS, run: xcode-select --install"
  rust_is_recent || conda_rust
}

need_rust_linters() {
  need_rust
  { cargo clippy --version && cargo fmt --version; } &>/dev/null || rustup component add clippy rustfmt || conda_rust
}

need_wasm_rust() {
  need_rust
  rust_has_wasm && return
  # A cached toolchain shows that rustup has been tried before.
  [[ ! -d $CACHE/conda ]] && have rustup && rustup target add $WASM 2>/dev/null && rustup component add rust-src 2>/dev/null &&
    rust_has_wasm && return
  conda_rust
}

need_site_tools() {
  version_at_least 0.21.14 trunk --version || from_conda trunk trunk=0.21
  version_at_least 121 wasm-opt --version || from_conda binaryen 'binaryen>=121'
  have lightningcss || from_conda lightningcss lightningcss
  have esbuild || from_conda esbuild esbuild
}

need_splitter() {
  from_crates wasm-split-$SPLITTER wasm_split_cli_support --version $SPLITTER --features build-binary --locked --debug
}

need_trunk() {
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' Cargo.lock)
  need_rust
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $bindgen" ]] ||
    from_crates "wasm-bindgen-$bindgen" wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen --no-default-features
  need_wasm_rust
  need_site_tools
  cargo fetch --locked --quiet
}

# Links node_modules to an installation that every checkout with the same lock file shares.
need_node_modules() {
  local home
  home=$CACHE/node-$(cksum <package-lock.json | cut -d' ' -f1)
  { version_at_least 20.12 node --version && have npm; } || from_conda nodejs 'nodejs>=22'
  if [[ ! -e $home/installed ]]; then
    say "Installing the npm packages"
    mkdir -p "$home" && cp package.json package-lock.json "$home"
    (cd "$home" && npm ci --no-audit --no-fund && touch installed)
  fi
  [[ -d node_modules && ! -L node_modules ]] || ln -sfn "$home/node_modules" node_modules
  add_path "$PWD/node_modules/.bin"
}

# Packs the page's compilers from their npm packages, as $PAIZHUO_COMPILERS. A site that is built without it has none.
need_compilers() {
  local home
  need_site_tools
  need_node_modules
  home=$CACHE/compilers-$(cat package-lock.json sandbox/*.* | cksum | cut -d' ' -f1)
  if [[ ! -e $home/compilers.json ]]; then
    say "Packing the compilers"
    node sandbox/pack.js "$home"
  fi
  export PAIZHUO_COMPILERS=$home
}

# Linting for Windows takes only its standard library.
need_windows_rust() {
  [[ -d $(rustc --print target-libdir --target $WINDOWS) ]] && return
  [[ ! -d $CACHE/conda ]] && have rustup && rustup target add $WINDOWS 2>/dev/null && return
  from_conda conda-windows rust=$CONDA_RUST rust-std-$WINDOWS=$CONDA_RUST
}

# Not from conda-forge, whose build has no WebSocket.
need_mosquitto() {
  PATH=$PATH:/usr/sbin have mosquitto || from_apt mosquitto ||
    { have brew && { brew list mosquitto &>/dev/null || brew install mosquitto; } && add_path "$(brew --prefix)/sbin"; }
}

is_debian() { grep -qs '^ID=debian' /etc/os-release; }

need_playwright() {
  need_node_modules
  [[ -n ${CHROMIUM:-} ]] || have chromium || have google-chrome || have chromium-browser ||
    { is_debian && from_apt chromium chromium-headless-shell fonts-noto-cjk; } || playwright install --with-deps chromium
}

# Debian packages both browsers, and conda-forge Firefox's driver. Elsewhere, Playwright has builds of its own.
need_other_browsers() {
  need_node_modules
  if is_debian; then
    { have firefox-esr && have WebKitWebDriver && have Xvfb; } || from_apt firefox-esr webkit2gtk-driver xvfb
    have geckodriver || from_conda geckodriver geckodriver
  else
    playwright install --with-deps firefox webkit
  fi
}

# A Python with the benchmarks' peers and the Python linters, as $PAIZHUO_PYTHON.
need_python() {
  local home
  home=$CACHE/python-$(cksum <benches/peers/requirements.txt | cut -d' ' -f1)
  if [[ ! -e $home/installed ]]; then
    say "Installing the Python packages"
    python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || from_conda python python=3.12
    python3 -m venv --clear "$home"
    "$home/bin/pip" install --quiet --requirement benches/peers/requirements.txt
    # Only their move generator, play table and rule agent are used, which do not need PyTorch.
    "$home/bin/pip" install --quiet --no-deps douzero==1.1.0 rlcard==1.2.0
    "$home/bin/python" -c 'import rlcard.games.doudizhu.utils' # unpacks the table once
    touch "$home/installed"
  fi
  export PAIZHUO_PYTHON=$home/bin/python
}
