burin_module(base)
find_package(tl-expected REQUIRED)
target_link_libraries(burin_base PUBLIC tl::expected)
