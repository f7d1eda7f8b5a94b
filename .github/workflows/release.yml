# Publishes the APKs of a tag such as v1.2.3. docs/developers/android.md names the secrets.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  android:
    uses: ./.github/workflows/android.yml

  publish:
    needs: android
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - name: Check that the tag names this version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: Build and sign
        env:
          COGANH_KEYSTORE: ${{ secrets.COGANH_KEYSTORE }}
          COGANH_KEYSTORE_PASSWORD: ${{ secrets.COGANH_KEYSTORE_PASSWORD }}
          COGANH_SERVER: ${{ vars.COGANH_SERVER }}
          COGANH_SITE_URL: ${{ vars.COGANH_SITE_URL }}
        run: |
          rustup update stable --no-self-update
          base64 --decode <<< "$COGANH_KEYSTORE" > "$RUNNER_TEMP/release.keystore"
          cargo xtask android --keystore "$RUNNER_TEMP/release.keystore"
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes target/android/coganh*.apk
