name: Test and bundle

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install nox
      - name: Every check, on software OpenGL
        if: runner.os == 'Linux'
        run: .ci/run
      # These runners have no graphics card, so OpenGL 3.3 cannot be counted on. Nothing is drawn
      # on them, and their archives are tried from the command line only.
      - name: Only the tests that draw nothing
        if: runner.os != 'Linux'
        run: python -m nox -s windowless
      - run: python -m nox -s bundle
      - uses: actions/upload-artifact@v5
        with:
          name: gem-columns-${{ runner.os }}-${{ runner.arch }}
          path: dist/*
          if-no-files-found: error
