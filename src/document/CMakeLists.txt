burin_module(document USES geometry QT Core)
