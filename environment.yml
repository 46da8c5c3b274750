name: kaon
channels:
  - conda-forge
dependencies:
  # Toolchain. The compiler and its tools must have the same version.
  - clangxx=22.1.0
  - clang-tools=22.1.0
  - compiler-rt=22.1.0
  - cmake=4.4.4
  - ninja=1.13.2
  - ccache=4.14
  - mold=2.40.4
  - python=3.13.16
  - uv=0.12.21
  # Libraries
  - libarrow=25.0.0
  - libparquet=25.0.0
  - libboost-devel=1.91.0
  - fmt=12.2.0
  - libcurl=8.23.0
  - openssl=3.6.5
  - simdjson=4.6.11
  - pcre2=10.47
  - icu=78.3
  - cli11=2.7.2
  - libedit=3.1.20260512
  - xsimd=14.2.0
  - xxhash=0.8.3
  - mimalloc=3.2.7
  - zlib=1.3.2
  - zstd=1.5.7
  - lz4-c=1.10.0
  - snappy=1.2.2
  - gtest=1.18.0
