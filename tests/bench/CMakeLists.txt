pkg_check_modules(Peers REQUIRED IMPORTED_TARGET cairo cairo-ft freetype2 libagg)
pkg_check_modules(Mesa REQUIRED IMPORTED_TARGET osmesa)
find_package(blend2d QUIET)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
if(NOT blend2d_FOUND)
    list(FILTER sources EXCLUDE REGEX "/blend2d_peer.cpp$")
endif()
add_executable(burin-bench ${sources})
target_include_directories(burin-bench PRIVATE ..)
# Mesa comes first, so that OpenGL's functions are its own and not those that Qt links to.
target_link_libraries(burin-bench PRIVATE PkgConfig::Mesa burin_ui Qt6::Test PkgConfig::Peers)
# AGG is all templates, and has no SIMD but what the compiler finds.
set_source_files_properties(agg_peer.cpp PROPERTIES COMPILE_OPTIONS "-O3;-march=native")
if(blend2d_FOUND)
    target_link_libraries(burin-bench PRIVATE blend2d::blend2d)
    set_source_files_properties(contenders.cpp PROPERTIES COMPILE_DEFINITIONS BURIN_WITH_BLEND2D)
endif()

# Times are never judged by a test. This fails only where the pictures differ.
add_test(NAME bench COMMAND burin-bench --quick --scene map)
add_test(NAME bench-solids COMMAND burin-bench --quick --solid-threads 2)
