"""Hangar as another project meets it."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from release import QUICK, ROOT, VERSION, ReleaseTest, release, repository, run

CONSUMER = Path(__file__).resolve().with_name("consumer")
STRICT = ("-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Wshadow", "-Werror")
COMPILERS = (("cc", "-std=c11", "-x", "c"), ("c++", "-std=c++11", "-x", "c++"))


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
        listing = run("nm", "--extern-only", "--defined-only", *release().prefix.glob("lib/*.a"))
        return set(re.findall(r"^\w+ \w (\S+)$", listing, re.MULTILINE))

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
        folder = self.scratch / "pkgconfig"
        folder.mkdir()
        shutil.copy(run("pkg-config", "--path", "libcjson").strip(), folder)
        (self.scratch / "native.ini").write_text(
            "[binaries]\nsdl2-config = 'false'\ncmake = 'false'\n")
        build = self.build("--native-file", str(self.scratch / "native.ini"),
                           PKG_CONFIG_LIBDIR=str(folder))
        self.assertNotIn("SDL", (build / "compile_commands.json").read_text())
        self.assertFalse((build / "drawing").exists())
