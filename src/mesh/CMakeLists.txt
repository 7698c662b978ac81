burin_module(mesh USES raster)
target_link_libraries(burin_mesh PRIVATE burin_simd)
