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
        include:
          # A Linux bundle needs its builder's glibc or newer, so it is built in an older system.
          - { os: ubuntu-24.04, container: "ubuntu:22.04" }
          - { os: windows-2022 }
          - { os: macos-15 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    env:
      PYTHONUTF8: "1"
      UV_PYTHON: "3.11"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        if: runner.os != 'Linux' # the runner's own Python needs a newer glibc than the container's
        with:
          python-version: "3.11"
      - name: Check, test, build and smoke-test
        if: runner.os == 'Linux'
        run: |
          apt-get update -q
          apt-get install -qy --no-install-recommends ca-certificates python3-pip
          .ci/run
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

  newest-python:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      UV_PYTHON: "3.15"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.15"
      - run: .ci/run --tests-only
