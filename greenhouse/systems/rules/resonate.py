"""A promised import path. The code is in its game's folder."""

from greenhouse.systems.promised import own_system

resonate = own_system("resonate")
score_weave = own_system("score_weave")
