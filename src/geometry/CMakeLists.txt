burin_module(geometry USES base)
pkg_check_modules(Clipper REQUIRED IMPORTED_TARGET polyclipping)
target_link_libraries(burin_geometry PRIVATE PkgConfig::Clipper)
