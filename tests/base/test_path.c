#include "support/check.h"

#include "base/path.h"

TEST(a_path_splits_into_folder_name_stem_and_extension) {
    static const struct {
        const char *path, *folder, *name, *stem, *extension;
    } PATHS[] = {
        {"a/b/c.png", "a/b", "c.png", "c", ".png"},
        {"c.tar.gz", ".", "c.tar.gz", "c.tar", ".gz"},
        {"/c", "/", "c", "c", ""},
        {"C:/c", "C:/", "c", "c", ""},
        {"C:/a/c", "C:/a", "c", "c", ""},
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

TEST(cleaning_folds_dots_and_slashes_the_same_way_on_every_system) {
    static const char *const PATHS[][2] = {
        {"a/./b//c/", "a/b/c"},
        {"a/b/../../c", "c"},
        {"a/..", "."},
        {"a/../../b", "../b"},
        {"../../a/../b", "../../b"},
        {"/../a", "/a"},
        {"/a/..", "/"},
        {"..\\a\\b", "../a/b"},
        {"C:\\a\\..\\..\\b", "C:/b"},
        {"\\\\host\\a", "//host/a"},
        {"..a/b..", "..a/b.."},
        {"", ""},
    };
    for (int i = 0; i < COUNT(PATHS); i++) {
        PerchPath clean = perch_path_clean(PATHS[i][0]);
        assert_string_equal(clean.text, PATHS[i][1]);
    }
}

TEST(a_reference_counts_from_the_folder_of_its_holder_unless_it_is_absolute) {
    static const char *const PATHS[][3] = {
        {"a/m.tmx", "b.png", "a/b.png"},      {"m.tmx", "../b.png", "../b.png"},
        {"/a/m.tmx", "..\\b.png", "/b.png"},  {"a/m.tmx", "/b.png", "/b.png"},
        {"a/m.tmx", "d:\\b.png", "d:/b.png"},
    };
    for (int i = 0; i < COUNT(PATHS); i++) {
        PerchPath path = perch_path_beside(PATHS[i][0], PATHS[i][1]);
        assert_string_equal(path.text, PATHS[i][2]);
    }
}

TEST(joining_puts_one_slash_after_a_folder_or_a_root) {
    static const char *const PATHS[][2] = {{"a", "a/b"}, {"/", "/b"}, {"C:/", "C:/b"}, {"", ""}};
    for (int i = 0; i < COUNT(PATHS); i++) {
        PerchPath path = perch_path_join(PATHS[i][0], "b");
        assert_string_equal(path.text, PATHS[i][1]);
    }
}

TEST(a_root_or_a_drive_is_no_shared_folder) {
    assert_true(perch_paths_share_a_folder("/a/b", "/a/c/m.tmx"));
    assert_true(perch_paths_share_a_folder("C:/a", "C:/a/m.tmx"));
    assert_false(perch_paths_share_a_folder("/a", "/ab/m.tmx"));
    assert_false(perch_paths_share_a_folder("/", "/m.tmx"));
    assert_false(perch_paths_share_a_folder("C:/a", "C:/b/m.tmx"));
    assert_false(perch_paths_share_a_folder("C:/a", "D:/a/m.tmx"));
}

RUN_TESTS(CASE(joining_puts_one_slash_after_a_folder_or_a_root),
          CASE(a_root_or_a_drive_is_no_shared_folder),
          CASE(cleaning_folds_dots_and_slashes_the_same_way_on_every_system),
          CASE(a_reference_counts_from_the_folder_of_its_holder_unless_it_is_absolute),
          CASE(a_path_splits_into_folder_name_stem_and_extension),
          CASE(a_path_that_does_not_fit_comes_out_empty_rather_than_cut))
