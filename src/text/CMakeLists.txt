burin_module(text USES geometry QT Core)
pkg_check_modules(Typography REQUIRED IMPORTED_TARGET fontconfig freetype2 harfbuzz fribidi)
target_link_libraries(burin_text PRIVATE PkgConfig::Typography)
