import ast
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import ginromi


def test_the_rules_import_only_the_standard_library():
    imported = set()
    package = Path(ginromi.__file__).parent
    for path in [*package.glob("game/*.py"), *package.glob("vocabulary/*.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    assert "dataclasses" in imported
    assert {name.partition(".")[0] for name in imported} <= sys.stdlib_module_names


def test_importing_the_library_loads_no_dependency():
    code = (
        "import sys; before = set(sys.modules); import ginromi; ginromi.bots.create('greedy');"
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert set(loaded) - sys.stdlib_module_names == {"ginromi"}


@pytest.mark.parametrize(
    "module", ["pad.finish", "pad.sheet", "pad.spreadsheet", "cli.commands.score"]
)
def test_the_pad_and_scoring_load_no_slow_dependency(module):
    code = f"import sys, ginromi.{module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"numpy", "babel", "chardet"} & set(loaded) == set()


def test_the_server_the_bots_and_the_coach_need_neither_numba_nor_numpy_and_exit_quietly():
    code = (
        "import sys; sys.modules.update(numba=None, llvmlite=None, numpy=None);"
        "import ginromi, ginromi.server.launch; deal = ginromi.Deal.shuffled(seed=1);"
        "view = deal.view(deal.turn);"
        "print(ginromi.bots.create('expert', 1).choose(view), ginromi.coach.advise(view).why)"
    )
    ran = subprocess.run([sys.executable, "-c", code], text=True, capture_output=True)
    view = (deal := ginromi.Deal.shuffled(seed=1)).view(deal.turn)
    move, why = ginromi.bots.create("expert", 1).choose(view), ginromi.coach.advise(view).why
    assert (ran.stdout, ran.stderr) == (f"{move} {why}\n", "")


def test_without_numba_the_environments_name_their_extra():
    code = "import sys; sys.modules.update(numba=None); import ginromi.rl"
    ran = subprocess.run([sys.executable, "-c", code], text=True, capture_output=True)
    assert ran.stderr.endswith('run: pip install ".[rl]"\n')


def test_each_public_name_is_the_one_that_type_checkers_are_told_of():
    source = ast.parse(Path(ginromi.__file__).read_text(encoding="utf-8"))
    promised = {
        alias.name: getattr(import_module(f"ginromi.{node.module}"), alias.name)
        for node in ast.walk(source)
        if isinstance(node, ast.ImportFrom) and node.level and node.module
        for alias in node.names
    }
    public = set(ginromi.__all__) - {"bots", "club", "coach"}
    assert {name: getattr(ginromi, name) for name in public} == promised


def test_the_standalone_app_and_the_engines_build_use_the_versions_that_are_tested():
    root = Path(__file__).parents[1]
    tested = (root / "constraints.txt").read_text(encoding="utf-8").splitlines()
    bundled = (root / "web/site/requirements.txt").read_text(encoding="utf-8").splitlines()[1:]
    built_with = (root / "scripts/engine/requirements.txt").read_text(encoding="utf-8").splitlines()
    pins = {line.partition(";")[0] for line in tested}
    assert [pin for pin in bundled if pin not in pins] == []
    assert [pin.partition("==")[0] for pin in built_with[1:] if pin not in pins] == ["ziglang"]
