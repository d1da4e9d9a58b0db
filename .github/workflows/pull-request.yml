# The quick checks. The app's own tests and the reference tests are left to .ci/run.
name: Pull request

on: pull_request

permissions:
  contents: read

concurrency:
  group: pull-request-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  check:
    name: ${{ matrix.steps }}
    strategy:
      fail-fast: false
      matrix:
        steps: [format lint, types layers, unit, store]
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: for step in ${{ matrix.steps }}; do npm test -- "$step"; done
