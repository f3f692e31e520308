"""Compiles the engine's kernels to WebAssembly. `make engine` sets its tools up and runs it.

Numba turns the Python into LLVM's language, LLVM optimises that for WebAssembly, and Zig links the
result with `runtime.c`. The same source, tools and version of Python give the same bytes.
"""

import os

# Numba must not optimise for this machine first: that bakes in offsets of 64 bits and atomics.
os.environ.update(NUMBA_OPT="0", NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES="")

import argparse
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import llvmlite.binding as llvm
import numba

from ginromi.engine.kernels import exports
from ginromi.engine.kernels.jit import OPTIONS
from ginromi.engine.module.host import MODULE

from .source import stamp

_TRIPLE = "wasm32-unknown-wasi"
# Safari 16.4 has all of these. Relaxed SIMD would let the hosts' answers differ.
_FEATURES = ("simd128", "bulk_memory", "nontrapping_fptoint", "sign_ext")
_FENCE = re.compile(r"^\s*fence .*\n", re.MULTILINE)
_EXCEPTION = re.compile(r"^(@\.const\.picklebuf\S+ = [^}]*\}).*", re.MULTILINE)


def _translated(name: str) -> Any:
    """Return one export in LLVM's language, with everything that it calls."""
    signature = (numba.int64,)
    options: Any = OPTIONS | {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    compiled: Any = numba.njit(signature, **options)(getattr(exports, name))
    # An instance has one thread, so it needs no fence. Without fast math every sum is made in
    # the source's order, so the answers do not depend on what LLVM chooses to do.
    text = _FENCE.sub("", compiled.inspect_llvm(signature)).replace(" fast ", " ")
    # Nothing reads an exception's details, and they hold the path of this checkout.
    module = llvm.parse_assembly(_EXCEPTION.sub(r"\1 zeroinitializer", text))
    module.get_function(compiled.overloads[signature].fndesc.mangled_name).name = f"kernel_{name}"
    return module


def _object_code() -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    features = ",".join(f"+{each.replace('_', '-')}" for each in _FEATURES)
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        cpu="mvp", features=features, opt=3, reloc="static", codemodel="default"
    )
    module, *others = map(_translated, exports.__all__)
    for other in others:
        module.link_in(other)
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    for value in (*module.functions, *module.global_variables):
        if not (value.is_declaration or value.name.startswith(("llvm.", "kernel_"))):
            value.linkage = "internal"
    # Once small functions are inlined, most counting of references is seen to cancel out.
    for _ in range(2):
        tuning = llvm.create_pipeline_tuning_options(speed_level=3)
        builder = llvm.create_pass_builder(machine, tuning)
        passes = builder.getModulePassManager()
        passes.add_refprune_pass()
        passes.run(module, builder)
    return bytes(machine.emit_object(module))


def _linked(object_code: bytes, *, names: bool) -> bytes:
    with TemporaryDirectory() as folder:
        kernels, module = Path(folder, "kernels.o"), Path(folder, "engine.wasm")
        kernels.write_bytes(object_code)
        flags = [
            "--target=wasm32-wasi",
            f"-mcpu={'+'.join(('mvp', *_FEATURES))}",
            "-mexec-model=reactor",
            "-O2",
            "-Wl,-z,stack-size=262144",
            "-g" if names else "-s",
            f"-DEXPORTS={' '.join(f'EXPORT({name})' for name in exports.__all__)}",
        ]
        runtime = Path(__file__).with_name("runtime.c")
        command = [sys.executable, "-m", "ziglang", "cc", *flags, runtime, kernels, "-o", module]
        subprocess.run(list(map(str, command)), check=True)
        return module.read_bytes()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=MODULE)
    parser.add_argument("--names", action="store_true", help="keep function names, for a profiler")
    given = parser.parse_args()
    given.out.write_bytes(_linked(_object_code(), names=given.names) + stamp())
    print(f"Wrote {given.out}, {given.out.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
