burin_module(scene USES document raster text QT Core)
