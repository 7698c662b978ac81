burin_module(exchange USES scene render storage QT Gui)
pkg_check_modules(Deflate REQUIRED IMPORTED_TARGET libdeflate)
target_link_libraries(burin_exchange PUBLIC PkgConfig::Deflate)
