find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(test_support OBJECT ${support})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC burin_options Qt6::Widgets Qt6::Test)
target_compile_definitions(test_support PUBLIC BURIN_SOURCE_DIR="${PROJECT_SOURCE_DIR}" BURIN_BINARY_DIR="${PROJECT_BINARY_DIR}"
    BURIN_CMAKE="${CMAKE_COMMAND}")
target_precompile_headers(test_support PRIVATE <QtWidgets> <QTest> <QSignalSpy> <numbers> <random> <ranges> <span>)

get_property(modules GLOBAL PROPERTY BURIN_MODULES)
foreach(module IN LISTS modules)
    add_test(NAME layering-${module} COMMAND ${CMAKE_COMMAND}
        -DFOLDER=${PROJECT_SOURCE_DIR}/src/${module}
        "-DVISIBLE=$<GENEX_EVAL:$<TARGET_PROPERTY:burin_${module},VISIBLE_MODULES>>"
        -DQT_LEVEL=$<TARGET_PROPERTY:burin_${module},QT_LEVEL>
        -P ${CMAKE_CURRENT_SOURCE_DIR}/layering.cmake)

    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${module}/*.cpp ${module}/*.h)
    if(sources)
        add_executable(test-${module} ${sources})
        target_link_libraries(test-${module} PRIVATE burin_${module} test_support)
        target_precompile_headers(test-${module} REUSE_FROM test_support)
        set_target_properties(test-${module} PROPERTIES AUTOMOC ON)
        add_test(NAME ${module} COMMAND test-${module})
    endif()
endforeach()

add_subdirectory(bench)
add_subdirectory(fuzz)

if(BURIN_SANITIZE)
    # Unoptimised, it would take a quarter of an hour.
    set_source_files_properties(render/reference.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
endif()

# What an edit makes must be fit to save.
target_link_libraries(test-editor PRIVATE burin_storage)

# These tests run the real program.
add_library(robot MODULE robot/robot.cpp)
target_link_libraries(robot PRIVATE burin_options Qt6::Widgets Qt6::Test)
set_target_properties(robot PROPERTIES AUTOMOC ON LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/generic)
add_dependencies(test-app burin robot)

add_dependencies(test-ui translations source-strings)

if(Qt6_VERSION VERSION_LESS 6.5)
    add_library(qt_threads OBJECT EXCLUDE_FROM_ALL sanitizers/qt_threads.cpp)
    target_link_libraries(qt_threads PRIVATE burin_options Qt6::Core)
endif()
if(BURIN_SANITIZE MATCHES thread)
    target_link_libraries(burin_threads INTERFACE $<TARGET_OBJECTS:qt_threads>)
    add_dependencies(burin_threads qt_threads)

    # The suites of the threaded code. ThreadSanitizer cannot follow QProcess, which some others use.
    add_test(NAME threads-storage COMMAND test-storage)
    add_test(NAME threads-Viewport COMMAND test-render TestViewport)
    add_test(NAME threads-Determinism
        COMMAND test-render TestDeterminism threadsChangeNothing sweepingACrowdChangesNothing)
    foreach(suite Bucket ExportColors Layers LongWork Motion Safekeeping Workplace)
        add_test(NAME threads-${suite} COMMAND test-ui Test${suite})
    endforeach()
endif()

foreach(factor 1.5 2)
    add_test(NAME ui-at-scale-${factor} COMMAND test-ui)
    set_tests_properties(ui-at-scale-${factor} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${factor})
endforeach()
