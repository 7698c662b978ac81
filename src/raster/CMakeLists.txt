burin_module(raster USES geometry)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)
target_link_libraries(burin_raster PUBLIC PkgConfig::Highway PRIVATE burin_simd)

# The kernels need vectors of at least four floats, and Highway's least x86 target with them is SSSE3.
add_library(burin_simd INTERFACE)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(burin_simd INTERFACE -mssse3)
endif()
