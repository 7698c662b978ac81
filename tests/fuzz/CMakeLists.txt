# Only these two files of the editor, so that a fuzzer need not wait for the rest to be built.
add_library(fuzz_targets OBJECT targets.cpp ${PROJECT_SOURCE_DIR}/src/editor/quantity.cpp
    ${PROJECT_SOURCE_DIR}/src/editor/styling/dash_text.cpp)
target_include_directories(fuzz_targets PUBLIC ..)
target_link_libraries(fuzz_targets PUBLIC burin_exchange)

add_executable(fuzz-replay replay.cpp)
target_link_libraries(fuzz-replay PRIVATE fuzz_targets)
target_compile_definitions(fuzz-replay PRIVATE BURIN_FUZZ_INPUTS="${CMAKE_CURRENT_SOURCE_DIR}/inputs")
add_test(NAME fuzz-inputs COMMAND fuzz-replay)

# It links only in the fuzz preset.
add_executable(burin-fuzz EXCLUDE_FROM_ALL entry.cpp)
target_link_libraries(burin-fuzz PRIVATE fuzz_targets -fsanitize=fuzzer)
