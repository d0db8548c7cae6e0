// The licences of the libraries that an export carries, as Debian's packages state them.
#include "export/libraries.h"

#include "platform/files.h"
#include "platform/programs.h"

#include <string.h>

// Takes a line such as "libogg0:amd64: /usr/lib/libogg.so.0".
static bool add_licence(PerchPath line, Parcel *parcel, PerchError *error) {
    if (!parcel_has(parcel, perch_path_format("lib/%s", perch_path_name(line.text)).text)) {
        return true;
    }
    line.text[strcspn(line.text, ":")] = '\0';
    PerchPath notice = perch_path_format("/usr/share/doc/%s/copyright", line.text);
    return perch_path_kind(notice.text) != PERCH_PATH_FILE ||
           parcel_add_file(parcel, perch_path_format("licences/%s.txt", line.text).text,
                           notice.text, error);
}

bool libraries_add_licences(const char *log, Parcel *parcel, PerchError *error) {
    // One wide pattern, because it goes through every installed file for each.
    const char *arguments[] = {"dpkg-query", "--search", "*lib/*.so*", NULL};
    PerchBytes owners = {0};
    bool done = !perch_program_find(arguments[0]).text[0] ||
                run_program(arguments, log, &owners, error) >= 0;
    for (PerchSpan rest = perch_bytes_span(owners); done && rest.length;) {
        done = add_licence(take_line(&rest), parcel, error);
    }
    perch_bytes_free(&owners);
    return done;
}
