# Installs the manual. Its pages link only to files that are installed here, and name the others as
# code. tests/programs/test_links.py holds that, by installing this file's part alone.
get_filename_component(checkout "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
install(DIRECTORY "${checkout}/docs" DESTINATION share/doc/perch)
install(FILES "${checkout}/README.md" "${checkout}/README.zh.md" "${checkout}/CHANGELOG.md"
        DESTINATION share/doc/perch)
install(FILES "${checkout}/art/burrow/README.md" DESTINATION share/doc/perch/art/burrow)
install(FILES "${checkout}/LICENSE" DESTINATION share/doc/perch RENAME copyright)
