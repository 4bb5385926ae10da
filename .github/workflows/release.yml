# On a tag such as v1.2.3: builds the three downloads and the page, publishes the page, and drafts a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    name: Build for ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      matrix:
        include:
          # A program built on an older Linux runs on more of them.
          - { system: linux, runner: ubuntu-22.04, target: dist }
          - { system: windows, runner: ubuntu-24.04, target: dist-windows }
          - { system: macos, runner: macos-15, target: dist }
          - { system: web, runner: ubuntu-24.04, target: web }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that the tag is the version
        run: |
          grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml \
            || { echo "::error::Cargo.toml does not have the version of the tag $GITHUB_REF_NAME"; exit 1; }
      - name: Install the oldest Rust that builds the game
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal --no-self-update
          rustup default "$version"
      - run: make ${{ matrix.target }}
      - if: matrix.system == 'web'
        name: Zip the page, for other hosts
        working-directory: dist/web
        run: zip -qr "../glyphbound-${GITHUB_REF_NAME#v}-web.zip" .
      - if: matrix.system == 'web'
        uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.system }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error

  page:
    name: Publish the page
    needs: build
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    name: Draft the release
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: download-*
          merge-multiple: true
      - run: |
          sha256sum glyphbound-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Glyphbound ${GITHUB_REF_NAME#v}" \
            --notes "CHANGELOG.md, in each download, says what has changed." glyphbound-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
