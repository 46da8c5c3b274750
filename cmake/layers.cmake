include_directories(src)

# One static library from the sources under src/NAME. Further arguments are the libraries it needs.
function(kaon_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cc)
  list(FILTER sources EXCLUDE REGEX "/app/(main|allocator)\\.cc$")
  if(NOT sources)
    return()
  endif()
  add_library(kaon_${name} STATIC ${sources})
  target_compile_options(kaon_${name} PRIVATE ${KAON_USE_PCH})
  # Only the link is inherited, so a new library in one layer does not recompile the others.
  target_link_libraries(kaon_${name} PRIVATE ${ARGN} $<$<BOOL:${KAON_TOP_LAYER}>:$<LINK_ONLY:${KAON_TOP_LAYER}>>)
  set(KAON_TOP_LAYER kaon_${name} PARENT_SCOPE)
endfunction()

function(kaon_program name)
  add_executable(${name} ${ARGN})
  # With the standard library first, a shared library's use of it pulls no object out of a layer.
  target_link_libraries(${name} PRIVATE -Wl,-lstdc++ ${KAON_TOP_LAYER})
  if(NOT KAON_SANITIZE)
    target_sources(${name} PRIVATE src/app/allocator.cc)
    target_link_libraries(${name} PRIVATE mimalloc)
  endif()
endfunction()
