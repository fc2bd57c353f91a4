name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: npx -y deno@2.9.6 task release --repository "$GITHUB_REPOSITORY" --tag "$GITHUB_REF_NAME" --npm-scope "$NPM_SCOPE"
        env:
          NPM_SCOPE: ${{ vars.NPM_SCOPE }}
      - uses: actions/upload-artifact@v6
        with:
          name: npm
          path: dist/release-npm
          if-no-files-found: error
      - uses: actions/upload-artifact@v6
        with:
          name: release
          path: dist/release
          if-no-files-found: error

  smoke:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, file: kasidit-x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, file: kasidit-aarch64-unknown-linux-gnu }
          - { runner: macos-15-intel, file: kasidit-x86_64-apple-darwin }
          - { runner: macos-15, file: kasidit-aarch64-apple-darwin }
          - { runner: windows-2025, file: kasidit-x86_64-pc-windows-msvc.exe }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          name: release
          path: dist/release
      - run: bash .github/smoke.sh "dist/release/$FILE" "${GITHUB_REF_NAME#v}"
        env:
          FILE: ${{ matrix.file }}

  npm:
    needs: [test, smoke]
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          name: npm
          path: dist/release-npm
      - run: npm config set "$(npm config get registry | sed 's/^https*://'):_authToken" "$NPM_TOKEN"
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
      - run: .github/publish_npm.sh dist/release-npm --tag "$CHANNEL"
        env:
          CHANNEL: ${{ contains(github.ref_name, '-') && 'next' || 'latest' }}

  # Last, because its marketplace.json names the npm packages.
  publish:
    needs: npm
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
      - run: sha256sum --check SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" ./* --verify-tag --generate-notes --prerelease="$PRERELEASE"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
