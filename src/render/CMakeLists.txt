burin_module(render USES scene raster QT Gui)
