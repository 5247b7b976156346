# PyInstaller runs this, with its own names in scope. Build with `python -m tools.bundle`.
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

from tools.bundle import COMMAND, FOLDER, ROOT, WORK, contents, licences

found = Analysis(
    [str(ROOT / "tools/bundle/entry.py")],
    pathex=[str(ROOT)],
    datas=[
        *contents.own_data(),
        *copy_metadata("spiritboard"),
        *collect_data_files("budoux"),
        *collect_data_files("pylopdf_fonts_jp"),
    ],
    hiddenimports=[*contents.own_modules(), *contents.modules_of("pyglet"), "_cffi_backend"],
    excludes=list(contents.LEFT_OUT),
)
libraries, data = contents.needed_libraries(found.binaries), list(contents.needed_data(found.datas))
licences.write_licences(
    WORK / "licences",
    [name for name, _, _ in found.pure] + [Path(name).parts[0] for name, _, _ in libraries],
    [Path(source) for _, source, _ in libraries if Path(source).is_absolute()],
)

archive, icon = PYZ(found.pure), None if sys.platform == "linux" else contents.icon()
programs = [EXE(archive, found.scripts, exclude_binaries=True, name=COMMAND, icon=icon)]
if sys.platform != "linux":
    programs.insert(0, EXE(archive, found.scripts, exclude_binaries=True, name=FOLDER, icon=icon, console=False))
folder = COLLECT(*programs, libraries, data, name=FOLDER)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{FOLDER}.app",
        icon=icon,
        version=version("spiritboard"),
        info_plist={"CFBundleExecutable": FOLDER, "LSBackgroundOnly": False, "NSHighResolutionCapable": True},
    )
