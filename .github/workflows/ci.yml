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
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: rustup default stable && rustup component add clippy rustfmt
      - run: .ci/run

  site:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: rustup default stable && rustup target add wasm32-unknown-unknown
      - run: web/build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: web/dist

  # Needs the repository's Pages source set to GitHub Actions.
  pages:
    if: github.ref == 'refs/heads/main'
    needs: [checks, site]
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A binary needs a glibc as new as its builder's, and AlmaLinux 8 has 2.28.
          - { os: ubuntu-24.04, name: linux-x86_64, container: "almalinux:8" }
          - { os: windows-latest, name: windows-x86_64, suffix: .exe, rustflags: -C target-feature=+crt-static }
          - { os: macos-latest, name: macos-arm64 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - if: matrix.container
        run: dnf install -y binutils gcc gzip tar
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - run: cargo test --locked
      - run: cargo build --locked --profile dist
      - if: runner.os == 'Linux'
        run: .github/check-binary target/dist/stone-maze
      - run: packaging/pack ${{ matrix.name }} target/dist/stone-maze${{ matrix.suffix }} dist
      - uses: actions/upload-artifact@v4
        with:
          name: binary-${{ matrix.name }}
          path: dist/*
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [checks, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: binary-*
          merge-multiple: true
      - run: sha256sum stone-maze-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes stone-maze-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
