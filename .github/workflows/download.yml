name: Download

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, program: dist/siva-siege/siva-siege } # the oldest glibc runs most widely
          - { os: windows-latest, program: dist/siva-siege/siva-siege.exe }
          - { os: macos-latest, program: dist/Siva Siege.app/Contents/MacOS/siva-siege }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: pip install uv
      - run: uv run --no-dev tools/build_download.py
      - run: '"${{ matrix.program }}" simulate --matches 2 --worms 2'
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: siva-siege-${{ runner.os }}
          path: dist/siva-siege-*
