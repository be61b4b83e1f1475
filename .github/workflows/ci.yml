name: Test and build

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
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle needs its builder's glibc or newer, so this is the oldest Ubuntu on offer.
        os: [ubuntu-22.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Check, test, build and smoke-test
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test, build and smoke-test
        if: runner.os != 'Linux'
        run: |
          python -m pip install uv
          uv run pytest
          uv run packaging/build.py
          uv run packaging/smoke.py
      - uses: actions/upload-artifact@v4
        with:
          name: mcdesk-${{ runner.os }}
          path: dist/mcdesk*
          if-no-files-found: error
