add_library(burin_options INTERFACE)
target_include_directories(burin_options INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
# Without fused multiply-adds, every processor computes the same pixels.
target_compile_options(burin_options INTERFACE -ffp-contract=off -fno-math-errno)
target_compile_options(burin_options INTERFACE
    -Wall -Wextra -Wpedantic $<IF:$<CXX_COMPILER_ID:GNU>,-Wshadow=local,-Wshadow> -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor
    -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2 -Wno-missing-field-initializers)

# Gives `target` the Qt module `level`, moc, and a precompiled header that all its users share.
function(burin_use_qt target level)
    set(headers burin_qt_${level})
    if(NOT TARGET ${headers})
        file(CONFIGURE OUTPUT ${headers}.cpp CONTENT "")
        add_library(${headers} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${headers}.cpp)
        target_link_libraries(${headers} PRIVATE burin_options Qt6::${level})
        target_precompile_headers(${headers} PRIVATE <Qt${level}> <numbers> <ranges> <span>)
    endif()
    target_link_libraries(${target} PUBLIC Qt6::${level})
    target_precompile_headers(${target} REUSE_FROM ${headers})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    # Otherwise moc never looks at a header that the glob has only just found.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
endfunction()

# Makes the current folder the library burin_<name>. It may include the modules in USES and whatever they use.
function(burin_module name)
    cmake_parse_arguments(PARSE_ARGV 1 module "" QT USES)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(burin_${name} STATIC ${sources})
    set(visible ${name})
    foreach(used IN LISTS module_USES)
        target_link_libraries(burin_${name} PUBLIC burin_${used})
        list(APPEND visible $<GENEX_EVAL:$<TARGET_PROPERTY:burin_${used},VISIBLE_MODULES>>)
    endforeach()
    target_link_libraries(burin_${name} PUBLIC burin_options)
    set_target_properties(burin_${name} PROPERTIES
        VISIBLE_MODULES "${visible}" QT_LEVEL "${module_QT}" LINKER_LANGUAGE CXX POSITION_INDEPENDENT_CODE ON)
    set_property(GLOBAL APPEND PROPERTY BURIN_MODULES ${name})
    if(module_QT)
        burin_use_qt(burin_${name} ${module_QT})
    elseif(BURIN_SANITIZE)
        target_compile_options(burin_${name} PRIVATE -O1) # Unoptimised, the engine is 80 times slower.
    endif()
endfunction()

file(GLOB modules CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(module IN LISTS modules)
    cmake_path(GET module PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
