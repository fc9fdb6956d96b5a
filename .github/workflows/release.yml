name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:
    inputs:
      cuda:
        description: Bundle CUDA on Linux and Windows (several GB)
        type: boolean
        default: false

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu, because the package needs a C library as new as its builder's.
          - { target: deb, runner: ubuntu-22.04 }
          - { target: windows, runner: windows-2022 }
          - { target: macos, runner: macos-15 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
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

      - name: Install the libraries that Qt links to, and a screen
        if: matrix.target == 'deb'
        run: |
          sudo apt-get update
          sudo apt-get install --yes libcups2 libwayland-client0 libwayland-cursor0 libwayland-egl1 xvfb
      - name: Install NSIS
        if: matrix.target == 'windows'
        run: |
          choco install nsis --yes --no-progress
          printf '%s\n' 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"

      - name: Build
        run: python installer/build.py ${{ matrix.target }} ${{ inputs.cuda && matrix.target != 'macos' && '--cuda' || '' }}

      - name: Install the package and test it
        if: matrix.target == 'deb'
        run: |
          rm -r build
          sudo apt-get install --yes ./dist/*.deb
          xvfb-run workings --self-test
      - name: Run Setup.exe and test what it installed
        if: matrix.target == 'windows'
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item dist\*-Setup.exe) /S -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          & "$env:LOCALAPPDATA\Programs\Workings\workings-cli.exe" --self-test
      - name: Mount the disk image and test it
        if: matrix.target == 'macos'
        run: |
          hdiutil attach dist/*.dmg
          /Volumes/Workings/Workings.app/Contents/MacOS/workings --self-test

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*
          compression-level: 0
          if-no-files-found: error

  draft:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sums=$(sha256sum -- *)
          echo "$sums" > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes -- *
