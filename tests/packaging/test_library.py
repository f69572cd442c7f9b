"""Hangar as another project meets it."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from release import QUICK, ROOT, VERSION, ReleaseTest, attempt, release, repository, run

CONSUMER = Path(__file__).resolve().with_name("consumer")
STRICT = ("-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Wshadow", "-Werror")
COMPILERS = (("cc", "-std=c11", "-x", "c"), ("c++", "-std=c++11", "-x", "c++"))
ABI_VERSION = VERSION.rpartition(".")[0]


def hangars_needed_by(program: Path) -> set[str]:
    return set(re.findall(r"NEEDED +(libhangar\S+)", run("objdump", "-p", program)))


def defined_in(*words: str | Path) -> set[str]:
    listing = run("nm", "--extern-only", "--defined-only", *words)
    return set(re.findall(r"^\w+ \w (\S+)$", listing, re.MULTILINE))


def without_sdl(scratch: Path) -> dict[str, str]:
    """An environment in which pkg-config knows only what the rest of Hangar needs."""
    (scratch / "pkgconfig").mkdir()
    for name in ("libcjson", "minizip", "zlib", "libutf8proc"):
        shutil.copy(run("pkg-config", "--path", name).strip(), scratch / "pkgconfig")
    return {"PKG_CONFIG_LIBDIR": str(scratch / "pkgconfig")}


class PkgConfig(ReleaseTest):
    def ask(self, *words: str) -> list[str]:
        return run("pkg-config", *words,
                   PKG_CONFIG_PATH=str(release().prefix / "lib/pkgconfig")).split()

    def build(self, compiler: tuple[str, ...], name: str, package: str) -> Path:
        run(*compiler, *STRICT, CONSUMER / f"{name}.c", "-o", self.scratch / name,
            *self.ask("--cflags", "--libs", package))
        return self.scratch / name

    def test_c_and_cpp_programs_build_with_no_sdl(self) -> None:
        self.assertEqual(self.ask("--modversion", "hangar"), [VERSION])
        flags = " ".join(self.ask("--static", "--cflags", "--libs", "hangar"))
        self.assertNotIn("sdl", flags.replace(str(release().prefix), "").lower())
        for compiler in COMPILERS:
            self.assertEqual(run(self.build(compiler, "entities", "hangar"), ROOT),
                             "starwake is shown\n")

    def test_c_and_cpp_programs_build_with_sdl(self) -> None:
        for compiler in COMPILERS:
            self.assertEqual(run(self.build(compiler, "drawing", "hangar-sdl")), "123456\n")

    def test_the_plain_names_link_statically_and_the_shared_ones_do_not(self) -> None:
        self.assertEqual(hangars_needed_by(self.build(COMPILERS[0], "drawing", "hangar-sdl")),
                         set())
        folder = str(release().prefix / "lib")
        program = self.build(COMPILERS[0], "entities", "hangar-shared")
        self.assertEqual(hangars_needed_by(program), {f"libhangar-shared.so.{ABI_VERSION}"})
        self.assertEqual(run(program, ROOT, LD_LIBRARY_PATH=folder), "starwake is shown\n")
        program = self.build(COMPILERS[0], "drawing", "hangar-sdl-shared")
        self.assertEqual(run(program, LD_LIBRARY_PATH=folder), "123456\n")

    def test_a_shared_library_exports_what_the_headers_name_and_no_more(self) -> None:
        prefix = release().prefix
        named = {name for path in prefix.glob("include/**/*.h")
                 for name in re.findall(r"\bhg_\w+", path.read_text())}
        for name in ("hangar", "hangar-sdl"):
            self.assertEqual(defined_in("--dynamic", prefix / f"lib/lib{name}-shared.so"),
                             defined_in(prefix / f"lib/lib{name}.a") & named)

    def test_each_lesson_builds_and_runs_by_the_command_in_its_readme(self) -> None:
        folder = shutil.copytree(ROOT / "examples/lessons", self.scratch / "lessons")
        [command] = re.findall(r"^cc .*", (folder / "README.md").read_text(), re.MULTILINE)
        lessons = sorted(folder.glob("*.c"))
        self.assertGreater(len(lessons), 19)
        for lesson in lessons:
            with self.subTest(lesson.name):
                words = command.replace("01_show_and_hide.c", lesson.name)
                words += " --ticks 9000" if "--ticks" in lesson.read_text() else ""
                self.assertEqual(run("sh", "-c", words, cwd=folder,
                                     PKG_CONFIG_PATH=str(release().prefix / "lib/pkgconfig")),
                                 lesson.with_suffix(".txt").read_text())

    def test_each_header_compiles_alone_as_c_and_cpp(self) -> None:
        flags = {name: self.ask("--cflags", name) for name in ("hangar", "hangar-sdl")}

        def compile_alone(header: Path) -> None:
            source = self.scratch / str(header).replace("/", "_")
            source.write_text(f"#include <{header}>\n" * 2)
            for compiler in COMPILERS:
                run(*compiler, *STRICT, "-fsyntax-only", source,
                    *flags["hangar-sdl" if "sdl" in header.parts else "hangar"])

        headers = [path.relative_to(ROOT / "include") for path in ROOT.glob("include/**/*.h")]
        self.assertIn(Path("hangar/sdl/input.h"), headers)
        with ThreadPoolExecutor() as pool:
            list(pool.map(compile_alone, headers))

    def list_symbols(self) -> set[str]:
        return defined_in(*release().prefix.glob("lib/*.a"))

    def test_no_symbol_can_clash_with_a_programs_own(self) -> None:
        symbols = self.list_symbols()
        self.assertIn("hg_show", symbols)
        self.assertEqual({name for name in symbols if not name.startswith("hg_")}, set())

    def test_cpp_links_with_every_function_that_a_header_declares(self) -> None:
        headers = list(release().prefix.glob("include/**/*.h"))
        names = {name for path in headers for name in re.findall(
            r"^(?!typedef|static)\w[\w *]*\b(hg_\w+)\(", path.read_text(), re.MULTILINE)}
        self.assertIn("hg_draw_text", names)
        source = self.scratch / "all.cpp"
        source.write_text("".join(f'#include "{path}"\n' for path in headers) +
                          "".join(f"auto *use_{name} = &{name};\n" for name in names) +
                          "int main() {}\n")
        run("c++", source, "-o", self.scratch / "all",
            *self.ask("--cflags", "--libs", "hangar-sdl"))


class CMake(ReleaseTest):
    def setUp(self) -> None:
        super().setUp()
        self.prefix = release().prefix.rename(self.scratch / "moved here")
        self.addCleanup(self.prefix.rename, release().prefix)

    def build(self, **env: str) -> Path:
        build = self.scratch / "build"
        run("cmake", "-S", CONSUMER, "-B", build, f"-DCMAKE_PREFIX_PATH={self.prefix}", **env)
        run("cmake", "--build", build)
        return build

    def complaint(self, arguments: str, **env: str) -> str:
        """What CMake says of find_package(hangar ARGUMENTS), called twice."""
        (self.scratch / "CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.16)\nproject(asking C)\n" +
            f"find_package(hangar {arguments})\n" * 2)
        return attempt("cmake", "-S", self.scratch, "-B", self.scratch / "asking",
                       f"-DCMAKE_PREFIX_PATH={self.prefix}", **env).stderr

    def test_programs_build_with_each_kind_of_library_from_a_moved_tree(self) -> None:
        build = self.build()
        for kind in ("", "_shared"):
            self.assertEqual(run(build / f"entities{kind}", ROOT), "starwake is shown\n")
            self.assertEqual(run(build / f"drawing{kind}"), "123456\n")
            self.assertEqual(bool(hangars_needed_by(build / f"drawing{kind}")), bool(kind))

    def test_it_needs_no_sdl_unless_that_part_is_required(self) -> None:
        env = without_sdl(self.scratch)
        build = self.build(**env)
        self.assertEqual(run(build / "entities", ROOT), "starwake is shown\n")
        self.assertFalse((build / "drawing").exists())
        self.assertIn("sdl2", self.complaint("REQUIRED COMPONENTS sdl", **env))

    def test_a_later_version_or_an_unknown_part_is_refused(self) -> None:
        self.assertEqual(self.complaint(f"{VERSION} EXACT REQUIRED COMPONENTS sdl"), "")
        self.assertIn("compatible", self.complaint("99 REQUIRED"))
        self.assertIn("no part named radio", self.complaint("REQUIRED COMPONENTS radio"))


class Subproject(ReleaseTest):
    def build(self, *options: str, **env: str) -> Path:
        source, build = self.scratch / "consumer", self.scratch / "build"
        shutil.copytree(CONSUMER, source)
        (source / "subprojects").mkdir()
        (source / "subprojects/hangar.wrap").write_text(
            f"[wrap-git]\nurl = {repository().as_uri()}\nrevision = HEAD\n\n"
            "[provide]\ndependency_names = hangar, hangar-sdl\n")
        run("meson", "setup", build, source, "--force-fallback-for=hangar", QUICK, "-Ddebug=false",
            "--prefix", self.scratch / "prefix", *options, **env)
        run("meson", "install", "-C", build)
        self.assertEqual(run(build / "entities", ROOT), "starwake is shown\n")
        self.assertEqual(list(build.rglob("*starwake*")), [])
        self.assertEqual([path.name for path in self.scratch.glob("prefix/*/*")], ["entities"])
        return build

    def test_it_gives_both_libraries_and_neither_builds_the_game_nor_installs(self) -> None:
        self.assertEqual(run(self.build() / "drawing"), "123456\n")

    def test_it_builds_on_a_system_with_no_sdl(self) -> None:
        (self.scratch / "native.ini").write_text(
            "[binaries]\nsdl2-config = 'false'\ncmake = 'false'\n")
        build = self.build("--native-file", str(self.scratch / "native.ini"),
                           **without_sdl(self.scratch))
        self.assertNotIn("SDL", (build / "compile_commands.json").read_text())
        self.assertFalse((build / "drawing").exists())
