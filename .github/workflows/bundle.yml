name: Desktop bundles

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs on systems no older than the one that built it.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install a display
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xdotool libgl1 libglx-mesa0 libgl1-mesa-dri libfontconfig1 libfreetype6
      - run: python -m pip install -c requirements.lock -e ".[bundle]"
      - name: Build, pack and try
        run: python -m tools.bundle
      - uses: actions/upload-artifact@v4
        with:
          name: spiritboard-${{ runner.os }}
          path: dist/spiritboard-*
          if-no-files-found: error
