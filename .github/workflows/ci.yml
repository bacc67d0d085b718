name: Test and release

on:
  pull_request:
  push:
    branches: [main]
  release:
    types: [published]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends libreoffice-writer espeak-ng
      - run: npm start -- setup-tensorflow
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test
        env:
          REQUIRE_ALL_TESTS: "1"
          FIREFOX: /usr/bin/firefox
      - run: npm run check:installs
      - run: npm run check:listen

  release:
    if: github.event_name == 'release'
    needs: test
    runs-on: ubuntu-latest
    concurrency: release
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # Runs only when a maintainer publishes a GitHub release, after `changeset version` has been merged.
      - run: npm config set "//$(npm config get registry | cut -d/ -f3)/:_authToken" "$NPM_TOKEN" && npm run release
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
