name: Release the console program

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { runner: windows-2025, target: x86_64-pc-windows-msvc }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15, target: x86_64-apple-darwin }
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-musl }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
      TARGET: ${{ matrix.target }}
      # So that it starts on a Windows without Visual C++'s runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal -t "$TARGET"
      - run: cargo install --locked --path . --target "$TARGET" --root installed
      - name: Check a C and a Python source with it
        if: matrix.target != 'x86_64-apple-darwin'
        run: |
          installed/bin/paizhuo check missiles -- tests/students/missiles.c
          installed/bin/paizhuo check missiles -- tests/students/missiles.py
      - name: Pack it
        run: |
          archive=$PWD/archives/paizhuo-$GITHUB_REF_NAME-$TARGET
          mkdir archives && cp LICENSE docs/console.md docs/judge.md installed/bin && cd installed/bin
          if [[ $RUNNER_OS == Windows ]]; then 7z a "$archive.zip" ./*; else tar -czf "$archive.tar.gz" ./*; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: archives

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
