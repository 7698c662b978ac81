burin_module(app USES exchange ui QT Widgets)
get_target_property(sources burin_app SOURCES)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
set_target_properties(burin_app PROPERTIES SOURCES "${sources}")

add_executable(burin main.cpp)
target_link_libraries(burin PRIVATE burin_app)
target_compile_definitions(burin PRIVATE BURIN_VERSION="${PROJECT_VERSION}" BURIN_ID="${BURIN_ID}")
set_target_properties(burin PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
