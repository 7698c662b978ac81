burin_module(ui USES editor exchange QT Widgets)
target_link_libraries(burin_ui PUBLIC Qt6::PrintSupport)
file(GLOB resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/*.qss
    ${PROJECT_SOURCE_DIR}/resources/examples/*.burin)
qt_add_resources(burin_ui ui PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
set_source_files_properties(window/data_folder.cpp PROPERTIES COMPILE_DEFINITIONS BURIN_DATA_FOLDER="${BURIN_DATA_FOLDER}")
