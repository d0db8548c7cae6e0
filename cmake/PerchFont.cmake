# Brings the fallback font and its licence into share/perch-font, where programs look for it.
find_file(PERCH_FALLBACK_FONT wenquanyi_9pt.pcf PATHS /usr/share/fonts /usr/local/share/fonts
          PATH_SUFFIXES X11/misc misc wenquanyi wqy-bitmap wqy-bitmapfont NO_CMAKE_FIND_ROOT_PATH
          DOC "WenQuanYi Bitmap Song at 12 pixels, which Debian's xfonts-wqy has")
set(PERCH_FONT_FOLDER "${CMAKE_BINARY_DIR}/share/perch-font")
if(PERCH_FALLBACK_FONT AND EXISTS "${PERCH_FALLBACK_FONT}")
  configure_file("${PERCH_FALLBACK_FONT}" "${PERCH_FONT_FOLDER}/fallback.pcf" COPYONLY)
  set(licence "The fallback font is WenQuanYi Bitmap Song, or a part of it. Its source is at http://wenq.org/.\n"
      "Its licence is the GNU GPL, version 2, with an exception for embedding fonts.\n")
  foreach(part /usr/share/doc/xfonts-wqy/copyright /usr/share/common-licenses/GPL-2)
    if(EXISTS ${part})
      file(READ ${part} text)
      string(REPLACE ";" "\\;" text "${text}")
      list(APPEND licence "\n${text}")
    endif()
  endforeach()
  file(WRITE "${PERCH_FONT_FOLDER}/licence.txt" ${licence})
  if(PROJECT_IS_TOP_LEVEL)
    install(DIRECTORY "${PERCH_FONT_FOLDER}" DESTINATION share)
  endif()
else()
  message(WARNING "Without its fallback font, Perch cannot show Chinese. On Debian: apt-get install xfonts-wqy")
endif()
