#include "support/check.h"

#include "base/path.h"

TEST(a_path_splits_into_folder_name_stem_and_extension) {
    static const struct {
        const char *path, *folder, *name, *stem, *extension;
    } PATHS[] = {
        {"a/b/c.png", "a/b", "c.png", "c", ".png"},
        {"c.tar.gz", ".", "c.tar.gz", "c.tar", ".gz"},
        {"/c", "/", "c", "c", ""},
        {"a.d/c", "a.d", "c", "c", ""},
        {"a/.hidden", "a", ".hidden", ".hidden", ""},
        {"a/", "a", "", "", ""},
        {"", ".", "", "", ""},
    };
    for (int i = 0; i < COUNT(PATHS); i++) {
        PerchPath folder = perch_path_folder(PATHS[i].path);
        assert_string_equal(folder.text, PATHS[i].folder);
        assert_string_equal(perch_path_name(PATHS[i].path), PATHS[i].name);
        assert_true(perch_span_is(perch_path_stem(PATHS[i].path), PATHS[i].stem));
        assert_string_equal(perch_path_extension(PATHS[i].path), PATHS[i].extension);
    }
}

TEST(a_path_that_does_not_fit_comes_out_empty_rather_than_cut) {
    PerchPath path = perch_path_format("%4095s", "x");
    assert_int_equal(strlen(path.text), 4095);
    path = perch_path_format("%4096s", "x");
    assert_string_equal(path.text, "");
}

RUN_TESTS(CASE(a_path_splits_into_folder_name_stem_and_extension),
          CASE(a_path_that_does_not_fit_comes_out_empty_rather_than_cut))
