burin_module(scene USES document mesh text QT Core)
