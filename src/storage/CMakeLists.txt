burin_module(storage USES document QT Gui)
