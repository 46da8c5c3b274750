set(KAON_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize")
set(KAON_PCH_DIR "${CMAKE_BINARY_DIR}/pch" CACHE PATH "Where precompiled headers are kept")

# Fused multiply-add would round differently from Trino.
set(flags -std=c++23 -O2 -g1 -pthread -fPIE -ffp-contract=off -fno-math-errno -fno-omit-frame-pointer)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  list(APPEND flags -march=x86-64-v3)
endif()
if(KAON_SANITIZE)
  list(APPEND flags -O1 -fsanitize=${KAON_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${KAON_SANITIZE})
endif()
add_compile_options(${flags} -Wall -Wextra -Werror -Wno-missing-field-initializers)

# The precompiled header lies outside the checkout, under a name that covers its text and flags. Its path is then the
# same for every checkout, which lets them share the compiler cache.
function(kaon_precompile result)
  set(source "${PROJECT_SOURCE_DIR}/cmake/precompiled.h")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  file(READ "${source}" text)
  string(SHA1 key "${text} ${flags} ${ARGN}")
  set(header "${KAON_PCH_DIR}/${key}.h")
  if(NOT EXISTS "${header}.pch")
    file(WRITE "${header}" "${text}")
    execute_process(
      COMMAND ${CMAKE_CXX_COMPILER} ${flags} ${ARGN} -isystem ${CMAKE_PREFIX_PATH}/include -fpch-instantiate-templates
              -Xclang -fno-pch-timestamp -c -x c++-header "${header}" -o "${header}.pch"
      COMMAND_ERROR_IS_FATAL ANY)
  endif()
  set(${result} "SHELL:-Xclang -include-pch -Xclang ${header}.pch" PARENT_SCOPE)
endfunction()

kaon_precompile(KAON_USE_PCH)
# Unit tests are not optimised: they compile several times faster.
kaon_precompile(KAON_USE_TEST_PCH -O0 -include gtest/gtest.h)
