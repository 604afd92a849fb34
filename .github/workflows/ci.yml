name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
      - run: rustup override set 1.95
      - run: bash .ci/run

  # A seed must give the same game where `usize` has 32 bits.
  test-32-bit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal --target i686-unknown-linux-gnu
      - run: rustup override set 1.95
      - run: sudo apt-get update && sudo apt-get install --yes gcc-multilib
      - run: cargo test --locked --target i686-unknown-linux-gnu --workspace --exclude ecsnake-python --test rules --test bots

  package:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal
      - run: rustup override set 1.95
      - run: cargo package --locked --workspace

  # On every push to main too, so that a tag is never the first try.
  binary:
    if: github.event_name == 'push'
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal --target ${{ matrix.target }}
      - run: rustup override set 1.95
      # HTTPS has some C in it.
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes musl-tools
          echo "CC=musl-gcc" >> "$GITHUB_ENV"
      - run: bash .ci/binary ${{ matrix.target }} "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: ecsnake-*.tar.gz

  release:
    if: github.ref_type == 'tag'
    needs: [test, test-32-bit, package, binary]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum ecsnake-*.tar.gz > SHA256SUMS
      - run: >
          gh release create "$GITHUB_REF_NAME" ecsnake-*.tar.gz SHA256SUMS
          --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
