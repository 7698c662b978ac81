find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogues CONFIGURE_DEPENDS burin_*.ts)
file(MAKE_DIRECTORY ${BURIN_BUILT_DATA}/translations)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    set(file ${BURIN_BUILT_DATA}/translations/${name}.qm)
    add_custom_command(OUTPUT ${file} COMMAND Qt6::lrelease -silent ${catalogue} -qm ${file} DEPENDS ${catalogue})
    list(APPEND compiled ${file})
endforeach()
add_custom_target(translations ALL DEPENDS ${compiled})
add_dependencies(burin translations)
install(FILES ${compiled} DESTINATION ${CMAKE_INSTALL_DATADIR}/burin/translations)

set(extract Qt6::lupdate -silent -locations none -no-obsolete -tr-function-alias QT_TRANSLATE_NOOP+=phrase
    -I ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src -ts)
add_custom_target(update-translations COMMAND ${extract} ${catalogues})

if(BUILD_TESTING)
    # The tests hold every catalogue to what the sources say now.
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.cpp ${PROJECT_SOURCE_DIR}/src/*.h)
    add_custom_command(OUTPUT sources.ts COMMAND ${extract} sources.ts DEPENDS ${sources})
    add_custom_target(source-strings DEPENDS sources.ts)
endif()
