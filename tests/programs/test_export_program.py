"""The program in a desktop export: the libraries that go along, and what it tells of its maker."""
import shutil
import subprocess

from support import BUILD, SANITIZED, SOURCE, ProgramTest

# Like sdl2-compat, the library that the game links only opens the one that does the work.
OPENS = """#include <dlfcn.h>
int %s(void) {
    void *library = dlopen("%s", RTLD_NOW);
    return library ? ((int (*)(void))dlsym(library, "%s"))() : -1;
}
"""
GREETING = """#undef NDEBUG
#include <assert.h>
#include <stdio.h>
int front(void), own(void);
const char *helper(void);
__attribute__((constructor)) static void greet(void) {
    assert(helper());
    fprintf(stderr, "%d and %d from %s and %s\\n", front(), own(), __FILE__, helper());
}
"""


class Exported(ProgramTest):
    def library(self, path, source, *options):
        file = self.write(f"libraries/{path}", b"")
        subprocess.run(["cc", "-g", "-shared", "-fPIC", "-o", file, f"-Wl,-soname,{file.name}",
                        "-xc", "-", "-xnone", *options], input=source, text=True, check=True)
        return file

    def assert_names_no_folder(self, *files):
        # AddressSanitizer names the engine's sources in its own tables, whatever the prefix map.
        for file in files:
            for folder in (self.folder, BUILD) if SANITIZED else (self.folder, BUILD, SOURCE):
                self.assertFalse(bytes(folder) in file.read_bytes(), f"{folder} in {file.name}")

    def test_libraries_that_are_opened_during_play_go_along_and_no_path_does(self):
        deep = self.library("far/libdeep.so.2", "int deep(void) { return 40; }")
        self.library("far/libdecoder.so.0", "int decode(void) { return 2; }")
        self.library("libback.so.3", OPENS % ("decoded", "libdecoder.so.0", "decode") +
                     "int deep(void); int back(void) { return deep() + decoded(); }",
                     deep, f"-Wl,-rpath,{deep.parent}")
        self.library("libvulkan.so.1", "int draw(void) { return 0; }")
        self.library("plugin.so", "int plug(void) { return 7; }")
        front = self.library("libfront.so.1", OPENS % ("front", "libback.so.3", "back") +
                             'const char *more[] = {"libabsent.so.1", "libvulkan.so.1"};',
                             "-Wl,-rpath,$ORIGIN")
        self.call("perch", "new", "jam")
        self.write("jam/src/greeting.c", GREETING + OPENS % ("own", "plugin.so", "plug"))
        self.write("shared/helper.c", "const char *helper(void) { return __FILE__; }")
        with (self.folder / "jam/CMakeLists.txt").open("a") as file:
            file.write(f'add_library(helper STATIC "{self.folder}/shared/helper.c")\n'
                       "target_compile_options(jam PRIVATE -g)\n"
                       f'target_link_libraries(jam PRIVATE helper "{front}" dl)\n')
        self.env.pop("CMAKE_C_COMPILER_LAUNCHER", None)  # ccache can make paths relative itself.
        self.call("perch", "export", "desktop", "jam", "--out", "gift")
        for folder in ("libraries", "jam"):
            shutil.rmtree(self.folder / folder)

        gift = self.folder / "gift"
        self.assertRegex(self.call(gift / "jam", "run", "--ticks", 1).stderr,
                         r"42 and 7 from \S*src/greeting\.c and \S*shared/helper\.c")
        self.assertFalse((gift / "lib/libvulkan.so.1").exists())
        self.assert_names_no_folder(gift / "jam", gift / "jam.bin", *gift.glob("lib/*"))

    def test_code_that_does_not_repeat_is_not_exported(self):
        self.call("perch", "new", "jam")
        source = self.folder / "jam/src/game.c"
        begin = "static void step(PerchContext *context) {"
        source.write_text("#include <stdlib.h>\n" + source.read_text().replace(
            begin, begin + "if (perch_tick(context) == 900) { srand(1); }"))
        said = self.call("perch", "export", "desktop", "jam", "--out", "gift", code=1).stderr
        self.assertRegex(said, r"game\.c:\d+: error: in tick 900, step calls `srand`")
        self.assertFalse((self.folder / "gift").exists())

    def test_the_burrow_that_plays_a_levels_project_names_no_folder_either(self):
        self.call("perch", "new", "trip", "--from", "levels")
        self.call("perch", "export", "desktop", "trip", "--out", "gift")
        self.assert_names_no_folder(self.folder / "gift/trip", self.folder / "gift/trip.bin")

    def test_a_build_for_the_workbench_keeps_whole_paths_for_a_debugger(self):
        self.call("perch", "new", "jam")
        self.env.pop("CMAKE_C_COMPILER_LAUNCHER", None)
        self.call("perch", "dev", "jam", code=2)  # It builds, and then finds no display.
        self.assertTrue(bytes(self.folder / "jam/src") in
                        (self.folder / "jam/build/dev/bin/game.code").read_bytes())
