name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      # A newer Clippy has new warnings, which would fail a commit that changed nothing.
      RUSTUP_TOOLCHAIN: 1.95.0
      PAIZHUO_ADDRESS: ${{ vars.PAIZHUO_ADDRESS || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/paizhuo
            ~/.cargo/registry
          key: tools-${{ hashFiles('Cargo.lock', 'package-lock.json', 'scripts/tools.sh') }}
          restore-keys: tools-
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal -c clippy,rustfmt,rust-src -t wasm32-unknown-unknown,x86_64-pc-windows-msvc
      - run: ./dev test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
