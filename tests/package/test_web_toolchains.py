"""`perch export web` with toolchains that are laid out otherwise than this machine's.

They are stand-ins: links to this machine's wasi-libc, and a script around its clang."""
import shutil
from pathlib import Path

from support import SOURCE, ProgramTest

# From version 22, clang warns of the old name. This one has no libraries of its own, either.
NEW_CLANG = """#!/bin/sh
echo "$@" >>"$HOME/calls"
case " $* " in *"=wasm32-wasi "*)
    echo "clang: warning: argument '--target=wasm32-wasi' is deprecated," \\
        "use --target=wasm32-wasip1 instead [-Wdeprecated]" >&2 ;;
esac
case " $* " in *" -print-libgcc-file-name "*)
    echo "$HOME/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a"
    exit ;;
esac
case " $* " in " -dumpversion ") echo 99.1.0 && exit ;; esac
exec %s "$@"
"""


class Toolchains(ProgramTest):
    def setUp(self):
        super().setUp()
        for name in ("WASI_SDK_PATH", "WASI_SYSROOT", "CMAKE_C_COMPILER_LAUNCHER"):
            self.env.pop(name, None)

    def new_clang(self, folder):
        self.write(f"{folder}/clang", NEW_CLANG % shutil.which("clang")).chmod(0o755)

    def sysroot(self, folder, target):
        for part in ("include", "lib"):
            link = self.folder / folder / part / target
            link.parent.mkdir(parents=True)
            link.symlink_to(next(Path("/usr", part).glob("wasm32-wasi*")))
        return str(self.folder / folder)

    def build_hello(self):
        """Returns what the linker read."""
        self.write("hello/CMakeLists.txt", "cmake_minimum_required(VERSION 3.21)\n"
                   "project(hello C)\nadd_executable(hello hello.c)\n"
                   "target_link_options(hello PRIVATE LINKER:--trace)\n")
        self.write("hello/hello.c", '#include <stdio.h>\nint main(void) { printf("%f", 1.0); }')
        shutil.rmtree(self.folder / "build", ignore_errors=True)
        cmake = shutil.which("cmake")
        self.call(cmake, "-S", "hello", "-B", "build", "--toolchain", SOURCE / "cmake/wasi.cmake")
        return self.call(cmake, "--build", "build").stdout

    def test_a_new_clang_exports_and_a_sysroot_that_is_named_later_is_used(self):
        self.new_clang("tools")
        self.env["PATH"] = f"{self.folder}/tools:{self.env['PATH']}"
        self.call("perch", "new", "jam")
        # The first export stops ahead of the engine, which the second would compile again.
        script = (self.folder / "jam/CMakeLists.txt").read_text()
        self.write("jam/CMakeLists.txt",
                   script + "add_library(stop OBJECT stop.c)\nadd_dependencies(perch_core stop)\n")
        self.write("jam/stop.c", "#include <stdio.h>\n#error not yet")
        self.assertIn("not yet", self.call("perch", "export", "web", "jam", code=2).stderr)
        self.write("jam/CMakeLists.txt", script)
        self.env["WASI_SYSROOT"] = self.sysroot("my sysroot", "wasm32-wasip1")
        self.assertNotIn("deprecated", self.call("perch", "export", "web", "jam").stderr)
        link = (self.folder / "calls").read_text().splitlines()[-1]
        self.assertIn("my sysroot/lib", link)
        self.assertNotIn("-flto", link)  # The linker is older than it.
        self.assertTrue((self.folder / "jam/export/jam-web/index.html").exists())

    def test_a_sysroot_may_have_either_name_for_the_target(self):
        for target in ("wasm32-wasi", "wasm32-wasip1"):
            self.env["WASI_SYSROOT"] = self.sysroot(f"root of {target}", target)
            read = self.build_hello()
            for file in ("crt1", "libc.a"):
                self.assertIn(f"root of {target}/lib/{target}/{file}", read)

    def test_a_wasi_sdk_brings_its_compiler_and_its_sysroot(self):
        self.new_clang("sdk/bin")
        self.sysroot("sdk/share/wasi-sysroot", "wasm32-wasip1")
        self.env["WASI_SDK_PATH"] = str(self.folder / "sdk")
        self.assertIn("sdk/share/wasi-sysroot/lib/wasm32-wasip1/libc.a", self.build_hello())
        self.assertIn("hello.c", (self.folder / "calls").read_text())

    def test_a_variable_that_names_the_wrong_folder_is_named(self):
        self.call("perch", "new", "jam")
        for name, value in (("WASI_SYSROOT", "/nowhere"), ("WASI_SDK_PATH", "/nowhere"),
                            ("WASI_SYSROOT", "near")):
            self.env[name] = value
            self.assertIn(f"{name} is {value}, which",
                          self.call("perch", "export", "web", "jam", code=2).stderr)
            del self.env[name]
