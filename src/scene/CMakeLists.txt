burin_module(scene USES document raster QT Core)
