"""Pictures of sound, for tools/listen.py."""

import numpy as np
from PIL import Image, ImageDraw

from greenhouse.sound.tunes import tune_of
from greenhouse.sound.waves import RATE

WIDTH, HEIGHT = 1800, 640
HEAT = np.array([(0, 0, 8), (50, 10, 100), (190, 50, 80), (250, 160, 20), (255, 255, 220)])
INKS = {"bass": "#5a8dff", "bowed_glass": "#2c4a4a", "drum": "#ffffff", "pizzicato": "#d070ff"}


def spectrogram(wave):
    """From 50 Hz to 16 kHz by octaves, and from -95 to -20 dBFS."""
    mono, window = wave.mean(axis=0), np.hanning(2048)
    starts = np.linspace(0, len(mono) - len(window), WIDTH, dtype=int)
    sizes = np.abs(np.fft.rfft([mono[at : at + len(window)] * window for at in starts])) / (window.sum() / 2)
    hertz = np.geomspace(RATE / 2, 50, HEIGHT)
    rows = np.array([np.interp(hertz, np.fft.rfftfreq(len(window), 1 / RATE), column) for column in sizes]).T
    heat = (20 * np.log10(rows + 1e-9) + 95) / 75 * (len(HEAT) - 1)
    pixels = np.dstack([np.interp(heat, range(len(HEAT)), channel) for channel in HEAT.T])
    image = Image.fromarray(pixels.astype(np.uint8))
    pen = ImageDraw.Draw(image)
    for mark in (100, 300, 1000, 3000, 10000):
        pen.text((2, np.abs(hertz - mark).argmin()), f"{mark} Hz")
    for second in range(0, len(mono) // RATE, 5):
        pen.text((second * RATE / len(mono) * WIDTH, HEIGHT - 12), f"|{second}")
    return image


def piano_roll(bars, theme):
    tune = tune_of(theme)
    image = Image.new("RGB", (WIDTH, 440), "#101418")
    pen, bar_width = ImageDraw.Draw(image), WIDTH / len(bars)
    for number, bar in enumerate(bars):
        pen.line((number * bar_width, 0, number * bar_width, image.height), "#2a3038")
        for tone in sorted(bar, key=lambda tone: tone.force):
            solo = "#ffd040" if tone.instrument == tune.lead else "#ff7050"
            ink = INKS.get(tone.instrument, solo if tone.force > 0.45 else "#50b070")
            x, y = (number + tone.at / tune.beats) * bar_width, (106 - tone.key) * 6
            pen.rectangle((x, y, x + max(1, tone.length / tune.beats * bar_width - 2), y + 4), ink)
    pen.text((4, 2), theme)
    return image
