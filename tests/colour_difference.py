"""CIEDE2000, as Sharma, Wu and Dalal (2005) set it out. About 1 can just be seen, side by side."""

import numpy as np


def _cos(degrees):
    return np.cos(np.radians(degrees))


def _vividness(chroma):
    return np.sqrt(chroma**7 / (chroma**7 + 25**7))


def ciede2000(one, other):
    """Between L*a*b* colours, which lie along the last axis."""
    light, a, b = np.moveaxis(np.array(np.broadcast_arrays(one, other), float), -1, 0)
    a = a * (1.5 - _vividness(np.hypot(a, b).mean(0)) / 2)
    chroma, hue = np.hypot(a, b), np.degrees(np.arctan2(b, a))
    turn = (hue[1] - hue[0] + 180) % 360 - 180
    mid_hue, mid_chroma, from_grey = (hue[0] + turn / 2) % 360, chroma.mean(0), (light.mean(0) - 50) ** 2
    hue_weight = (
        1
        - 0.17 * _cos(mid_hue - 30)
        + 0.24 * _cos(2 * mid_hue)
        + 0.32 * _cos(3 * mid_hue + 6)
        - 0.2 * _cos(4 * mid_hue - 63)
    )
    by_light = (light[1] - light[0]) / (1 + 0.015 * from_grey / np.sqrt(20 + from_grey))
    by_chroma = (chroma[1] - chroma[0]) / (1 + 0.045 * mid_chroma)
    by_hue = 2 * np.sqrt(chroma.prod(0)) * _cos(90 - turn / 2) / (1 + 0.015 * mid_chroma * hue_weight)
    in_blues = -2 * _vividness(mid_chroma) * _cos(90 - 60 * np.exp(-(((mid_hue - 275) / 25) ** 2)))
    return np.sqrt(by_light**2 + by_chroma**2 + by_hue**2 + in_blues * by_chroma * by_hue)
