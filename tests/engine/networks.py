"""Makes other networks from the shipped one."""

import io

import numpy as np

from ginromi.engine.network import weights


def shipped_arrays():
    with np.load(weights.SHIPPED) as arrays:
        return dict(arrays)


def saved(arrays, save=np.savez):
    save(file := io.BytesIO(), **arrays)
    return file.getvalue()


def in_format_1():
    """Cut the network down to the arrays of format 1, which has nothing for the match."""
    arrays = {name: array for name, array in shipped_arrays().items() if "equity" not in name}
    arrays["policy.row"] = arrays["policy.row"][:56]
    arrays["critic.row"] = arrays["critic.row"][np.r_[:56, 60:72]]
    for name in ("policy.context", "critic.context"):
        arrays[name] = arrays[name][:61]
    return arrays


def of_width(width):
    """Give the arrays in the shapes that `train --width` makes, cut short or padded with zeros."""
    arrays, sizes = shipped_arrays(), {144: width, 96: -(-width // 96) * 48}
    for name, array in arrays.items():
        if name.startswith(("policy", "critic")):
            shape = [sizes.get(size, size) for size in array.shape]
            arrays[name] = np.pad(array, (0, width))[*map(slice, shape)].copy()
    return arrays
