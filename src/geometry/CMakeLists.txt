burin_module(geometry USES base)
