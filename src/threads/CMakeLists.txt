burin_module(threads USES base QT Core)
