"""A promised import path. The code is in its game's folder."""

from greenhouse.systems.promised import own_system

count_weave = own_system("count_weave")
rise = own_system("rise")
