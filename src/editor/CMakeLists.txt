burin_module(editor USES document scene render QT Gui)
