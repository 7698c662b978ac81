burin_module(raster USES geometry)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)
target_link_libraries(burin_raster PUBLIC PkgConfig::Highway)
