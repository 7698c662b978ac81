burin_module(ui USES editor exchange QT Widgets)
file(GLOB resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/*.qss)
qt_add_resources(burin_ui ui PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
