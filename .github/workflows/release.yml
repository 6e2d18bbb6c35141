name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build needs a C library as new as its builder's, so it is made in an old container.
          - system: ubuntu-24.04
            container: ubuntu:22.04
            name: linux-x86_64
            formats: deb rpm appimage
          - { system: macos-15, name: macos-arm64, formats: dmg }
          - { system: macos-15-intel, name: macos-x86_64, formats: dmg }
          - { system: windows-2025, name: windows-x86_64, formats: nsis msi }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      # The tools that make an AppImage are AppImages, and a container has no FUSE to mount them.
      APPIMAGE_EXTRACT_AND_RUN: 1
    steps:
      - name: Give the container what a runner has
        if: matrix.container
        run: |
          apt-get update -qq
          DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends ca-certificates curl git zstd
          curl --proto '=https' -fsS https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v4
      - uses: ./.github/actions/prepare
      - run: scripts/package ${{ matrix.formats }}
      - run: cargo build --release --locked --package inarow-server --package inarow-cli
      - name: Gather
        run: |
          shopt -s nullglob
          mkdir out
          cp target/release/bundle/{deb/*.deb,rpm/*.rpm,appimage/*.AppImage,dmg/*.dmg,nsis/*.exe,msi/*.msi} out
          if [[ $RUNNER_OS == Windows ]]; then ending=.exe; fi
          tar -czf "out/inarow-server-${{ matrix.name }}.tar.gz" -C target/release "inarow-server$ending"
          tar -czf "out/inarow-cli-${{ matrix.name }}.tar.gz" -C target/release {inarow-cli,pbrain-inarow}"$ending"
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.name }}
          path: out

  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/prepare
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - run: NDK_HOME=$ANDROID_NDK_LATEST_HOME scripts/android build --ci --apk --target aarch64
      - name: Sign
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          mkdir out
          apk=$(find gen/android/app/build/outputs/apk -name '*-release*.apk' -print -quit)
          if [[ -z $KEYSTORE ]]; then
            echo "::warning::ANDROID_KEYSTORE_BASE64 is not set, so the APK is unsigned"
            cp "$apk" out/inarow-unsigned.apk
          else
            base64 -d <<<"$KEYSTORE" >"$RUNNER_TEMP/keystore"
            signer=$(find "$ANDROID_HOME/build-tools" -name apksigner | sort -V | tail -1)
            "$signer" sign --ks "$RUNNER_TEMP/keystore" --ks-pass env:PASSWORD --out out/inarow.apk "$apk"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: release-android
          path: out/*.apk

  draft:
    if: github.ref_type == 'tag'
    needs: [test, desktop, android]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
      - name: The packages have the tag's version
        run: ls ./*_"${GITHUB_REF_NAME#v}"_*.deb
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
