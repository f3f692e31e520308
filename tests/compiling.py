"""Makes Numba compile the kernels in about half the time, in a cache that the tests share.

Run as a program, as `make test` does, it compiles the environments once, before the test workers
would each do it.
"""

import os
from pathlib import Path


def share_the_cache():
    """One cache of compiled code for every process that the tests start."""
    os.environ["XDG_CACHE_HOME"] = str(Path(__file__).parents[1] / ".pytest_cache" / "compiled")


def optimise_only_kernels():
    """Optimise each kernel once, with all its helpers linked in.

    Numba optimises every helper and makes machine code of it, together with all that it calls, and
    does so again for each caller up to the kernel. Only the kernel's copy ever runs. Typing,
    lowering and the kernel's level of optimisation stay as they are.
    """
    from numba.core.codegen import JITCodeLibrary as Library
    from numba.core.cpu import CPUContext

    def is_helper(library):
        names = [each.name for each in library._final_module.functions]
        has_wrapper = any(each.startswith("_ZN7cpython") for each in names)
        # A kernel from the cache lists no function, and Numba's own runtime is never cached.
        return names and library._object_caching_enabled and not has_wrapper

    def set_layout(library, module):
        module.data_layout = library.codegen._data_layout

    def optimise(library):
        if not is_helper(library):
            numbas_optimise(library)

    def make_code(library):
        if is_helper(library):
            library._finalized = True
        else:
            numbas_make_code(library)

    def entry_point(context, library, *rest):
        library._ensure_finalized()
        # A helper's is never called. It only serves as a key, which must be a built-in.
        return [].clear if is_helper(library) else numbas_entry_point(context, library, *rest)

    numbas_optimise, Library._optimize_final_module = Library._optimize_final_module, optimise
    numbas_make_code, Library._finalize_final_module = Library._finalize_final_module, make_code
    numbas_entry_point, CPUContext.get_executable = CPUContext.get_executable, entry_point
    Library._optimize_functions = set_layout


if __name__ == "__main__":
    share_the_cache()
    from ginromi import rl

    # These few kernels are compiled just as a user's are.
    rl.gym_env().reset()
    optimise_only_kernels()
    for opponent in ("simple", "expert:rollouts=0"):
        rl.vector_env(1, opponent=opponent).reset()
