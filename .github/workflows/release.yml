# A tag such as v0.1.0 builds every package, runs a study in each, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Check that the tag names the version
        run: |
          test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
          grep -Fx "version: ${GITHUB_REF_NAME#v}" CITATION.cff
      - name: Let Chromium's sandbox start outside an installed package
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm test
      - run: npm run test:installed

  package:
    needs: test
    strategy:
      # Each processor needs a runner of its own, since npm installs rolldown's binary for that one.
      matrix:
        runner: [ubuntu-24.04, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm run package
      - if: runner.os == 'Linux'
        run: |
          npm pack --pack-destination release
          tar -czf "release/kindred-${GITHUB_REF_NAME#v}-linux-x64.tar.gz" -C release \
            --transform 's/^linux-unpacked/kindred/' linux-unpacked
      - name: Run a study in each Linux package
        if: runner.os == 'Linux'
        run: |
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum --server-args='-screen 0 1920x1200x24' \
            node build/try-package.js release/*.deb release/*.tar.gz release/*.tgz
      - name: Run a study in the macOS package
        if: runner.os == 'macOS'
        run: node build/try-package.js release/*.dmg
      - name: Run a study in the Windows package
        if: runner.os == 'Windows'
        shell: bash
        run: node build/try-package.js release/*.exe
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          if-no-files-found: error
          path: |
            release/*.deb
            release/*.tar.gz
            release/*.tgz
            release/*.dmg
            release/*.exe

  draft:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum kindred* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --title "Kindred ${GITHUB_REF_NAME#v}" kindred* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
