"""A promised import path. The code is in its game's folder."""

from greenhouse.systems.promised import own_system

dose = own_system("dose")
judge_week = own_system("judge_week")
