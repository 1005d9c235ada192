name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      # One exact version, so that anyone can build the same bytes.
      - run: rustup default 1.100.1
      - if: runner.os == 'Linux'
        run: |
          rustup target add "$(uname -m)-unknown-linux-musl" wasm32-unknown-unknown \
            thumbv6m-none-eabi thumbv7em-none-eabihf
      - run: .ci/release dist
      - name: Hold the files to the proved table and counts
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends \
            gcc-arm-none-eabi libnewlib-arm-none-eabi qemu-system-arm
          .ci/release-check dist
      # Both Linux machines build the npm package and the Cortex-M libraries, and one copy is enough.
      - if: runner.arch != 'X64'
        run: rm -f dist/*.tgz dist/cortex-m-*
      - name: Install the wheel, and test what it installs
        run: |
          python -m pip install --no-index dist/*.whl
          test "v$(nimsolve --version | cut -d ' ' -f 2)" = "$GITHUB_REF_NAME"
          NIMSOLVE_UNDER_TEST=$(python -c 'import shutil; print(shutil.which("nimsolve"), end="")') \
            cargo test --locked --test cli
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: |
            dist/*.tar.gz
            dist/*.tgz
            dist/*.whl
          if-no-files-found: error

  attach:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_REPO: ${{ github.repository }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum -- *.tar.gz *.tgz *.whl >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*
