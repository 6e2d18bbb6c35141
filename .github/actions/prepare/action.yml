name: Prepare
description: Installs Node.js and Rust, and restores their caches
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 22
        cache: npm
        cache-dependency-path: ui/package-lock.json
    # A fixed version, so that a new Clippy lint does not fail an unrelated change.
    - run: |
        rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt
        rustup default 1.95.0
      shell: bash
    - uses: Swatinem/rust-cache@v2
