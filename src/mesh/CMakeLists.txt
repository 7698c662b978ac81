burin_module(mesh USES raster)
