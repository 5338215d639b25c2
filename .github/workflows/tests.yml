name: tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        rust: [stable]
        include:
          - system: ubuntu-latest
            rust: "1.70"
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    env:
      RUSTUP_TOOLCHAIN: ${{ matrix.rust }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install ${{ matrix.rust }} --profile minimal --component clippy
      - run: cargo test --no-fail-fast
      - run: cargo rico test
