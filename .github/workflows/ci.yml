name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    name: Tests and linters
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    container:
      image: buildpack-deps:bookworm-scm # Debian 12 with Git
      options: --init --shm-size=1g
    env:
      XDG_CACHE_HOME: /var/cache/ci
      CCACHE_MAXSIZE: 1G
    steps:
      - uses: actions/checkout@v4
        with: { persist-credentials: false }
      - uses: actions/cache@v4
        with:
          path: |
            /var/cache/ci/ccache
            /var/cache/ci/takeback
          key: test-${{ github.sha }}
          restore-keys: test-
      - run: git config --global --add safe.directory "$PWD"
      - run: apt-get update && apt-get install --yes ccache
      - run: .ci/run

  clone:
    name: A clone, as an ordinary user
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    container:
      image: buildpack-deps:bookworm-scm
      options: --init
    steps:
      - uses: actions/checkout@v4
        with: { persist-credentials: false, fetch-depth: 0 }
      - run: chown -R root . # Git clones only from a repository of the same owner
      - run: tests/packaging/clone

  package:
    name: Package for ${{ matrix.architecture }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { architecture: amd64, runner: ubuntu-24.04 }
          - { architecture: arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with: { persist-credentials: false }
      - name: Build and check it
        run: |
          docker run --rm --init --volume "$PWD:/takeback" --workdir /takeback buildpack-deps:bookworm-scm bash -ec '
            git config --global --add safe.directory /takeback
            package=$(packaging/deb)
            apt-get install --yes --no-install-recommends lintian qemu-user
            lintian --fail-on error,warning "$package"
            [[ $package != *_amd64.deb ]] || tests/packaging/cpus "$package"'
      - name: Install it where there is no checkout
        run: |
          mkdir "$RUNNER_TEMP/opt"
          cp build-package/takeback_*.deb "$RUNNER_TEMP/opt/takeback.deb"
          cp tests/packaging/* "$RUNNER_TEMP/opt"
          docker run --rm --init --volume "$RUNNER_TEMP/opt:/opt:ro" debian:12 /opt/lifecycle /opt/takeback.deb
      - uses: actions/upload-artifact@v4
        with:
          name: takeback-${{ matrix.architecture }}
          path: build-package/takeback_*.deb
          if-no-files-found: error

  image:
    name: Image
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with: { persist-credentials: false }
      - run: docker compose --profile cluster config --quiet
      - run: docker build --tag takeback .
      - run: tests/packaging/image takeback
