burin_module(scene USES document mesh text threads QT Core)
