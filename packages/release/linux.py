"""The Debian package, and the archive that needs only glibc and a GL driver."""

import re
import shutil
import tarfile
from pathlib import Path

from .common import COMPILED_IN, DIST, ROOT, VERSION, Notices, copy, need_debian_12, output_of, run

BUILD: Path = ROOT / "build"
WORK: Path = ROOT / "build-linux"
GLIBC: re.Pattern[str] = re.compile(r"(ld-linux.*|lib(c|m|mvec|dl|pthread|resolv|rt))\.so\.\d+")


def make_deb(scratch: Path) -> Path:
    run("scripts/packages", "build", "package")
    for target in ("skewlab", "skewlab_transforms"):
        run("scripts/build", target)
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", scratch)
    [made] = scratch.glob("*.deb")
    copy(made, DIST / made.name)
    return DIST / made.name


def build_glfw() -> Path:
    """GLFW 3.4 loads X11 when a window opens, where Debian 12's needs it at every start.

    Its Wayland part is left out: that loads the system's GTK, which would meet our older GLib.
    """
    run("scripts/debian-sources", WORK / "sources", "glfw3/trixie")
    options = ["-DBUILD_SHARED_LIBS=ON", *(f"-DGLFW_BUILD_{part}=OFF" for part in ("WAYLAND", "EXAMPLES", "TESTS", "DOCS"))]
    run("cmake", "-S", WORK / "sources/glfw3", "-B", WORK / "glfw", "-G", "Ninja", "-DCMAKE_BUILD_TYPE=Release", "--log-level=WARNING",
        *options)
    run("cmake", "--build", WORK / "glfw")
    return WORK / "glfw/src/libglfw.so.3"


def needed_by(file: Path) -> list[str]:
    return [name for name in output_of("patchelf", "--print-needed", file).split() if not GLIBC.fullmatch(name)]


def own_name(library: str) -> str:
    """The loader takes one library of a name for the whole process, and the GL driver may need a newer one than ours."""
    return library.replace(".so", "-skewlab.so", 1)


def point_to_bundle(file: Path, run_path: str) -> None:
    renames = [word for name in needed_by(file) for word in ("--replace-needed", name, own_name(name))]
    if renames:
        run("patchelf", *renames, file)
        run("patchelf", "--set-rpath", run_path, file)


def bundle_libraries(program: Path, folder: Path) -> set[Path]:
    """Copies all that the program links or loads, apart from glibc and GL. Returns the system's files among them."""
    lazy = [Path(line) for line in (BUILD / "lazy-libraries.txt").read_text().splitlines()]
    installed = {name: Path(file) for name, file in re.findall(r"(\S+) => (/\S+)", output_of("ldd", program, *lazy))}
    lazy_names = {output_of("patchelf", "--print-soname", file).strip(): file for file in lazy}
    glfw = build_glfw()
    sources = {**installed, **lazy_names, glfw.name: glfw}

    wanted, bundled = [*needed_by(program), *lazy_names], set[str]()
    while wanted:
        if (name := wanted.pop()) in bundled:
            continue
        bundled.add(name)
        wanted += needed_by(sources[name])
        copy(sources[name], folder / own_name(name))
        run("patchelf", "--set-soname", own_name(name), folder / own_name(name))
        point_to_bundle(folder / own_name(name), "$ORIGIN")
    for name in lazy_names:
        (folder / name).symlink_to(own_name(name))
    point_to_bundle(program, "$ORIGIN/../lib/skewlab")
    return {sources[name].resolve() for name in bundled - {glfw.name}}


def owned_by_root(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "root", "root"
    return member


def make_archive(scratch: Path) -> Path:
    need_debian_12("the Linux archive")
    run("scripts/packages", "build", "linux")
    for target in ("skewlab", "skewlab_transforms", "skewlab_portable"):
        run("scripts/build", target)
    top = scratch / f"skewlab-{VERSION}-linux-x86_64"
    run("cmake", "--install", BUILD, "--prefix", top)
    program = top / "bin/skewlab"
    shutil.copy(BUILD / "skewlab_portable", program)
    run("strip", program)
    files = bundle_libraries(program, top / "lib/skewlab")
    copy(ROOT / "packages/linux/fonts.conf", top / "share/skewlab/fonts.conf")
    copy(ROOT / "packages/linux/README.txt", top / "README.txt")

    notices = Notices(top / "share/doc/skewlab/third_party")
    owners = output_of("dpkg-query", "--search", *(f"*/{file.parent.name}/{file.name}" for file in files))
    notices.add_installed({line.partition(": ")[0] for line in owners.splitlines()} | {*COMPILED_IN, "libimgui-dev"})
    notices.add_unpacked(WORK / "sources")
    notices.finish()

    made = DIST / f"{top.name}.tar.gz"
    with tarfile.open(made, "w:gz", compresslevel=6) as archive:
        archive.add(top, top.name, filter=owned_by_root)
    return made
