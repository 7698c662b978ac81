burin_module(base)
