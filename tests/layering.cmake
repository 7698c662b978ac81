# Fails where a file in FOLDER includes a module outside VISIBLE, or a part of Qt above QT_LEVEL.
cmake_minimum_required(VERSION 4.4)

set(levels Core Gui Widgets)
list(FIND levels "${QT_LEVEL}" allowed)

file(GLOB_RECURSE files ${FOLDER}/*.cpp ${FOLDER}/*.h)
foreach(file IN LISTS files)
    file(STRINGS ${file} includes REGEX "^#include")
    foreach(include IN LISTS includes)
        if(include MATCHES "\"([^/]+)/" AND NOT CMAKE_MATCH_1 IN_LIST VISIBLE)
            message(SEND_ERROR "${file} may not ${include}")
        elseif(include MATCHES "<Q" AND allowed LESS 0)
            message(SEND_ERROR "${file} may not use Qt: ${include}")
        elseif(include MATCHES "<Qt(Gui|Widgets)")
            # Only this spelling gets past the include paths that a module is given.
            list(FIND levels ${CMAKE_MATCH_1} level)
            if(level GREATER allowed)
                message(SEND_ERROR "${file} may not ${include}")
            endif()
        endif()
    endforeach()
endforeach()
