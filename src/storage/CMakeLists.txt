burin_module(storage USES document QT Gui)
find_package(simdjson 3 REQUIRED)
target_link_libraries(burin_storage PRIVATE simdjson::simdjson)
